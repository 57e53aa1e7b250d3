/** A paragraph for each sentence that there is. */
export function Sentences(props: { class: string; sentences: (string | null)[] }) {
  const sentences = props.sentences.filter(Boolean);
  if (sentences.length === 0) return null;
  return (
    <div class={props.class}>
      {sentences.map((sentence, place) => (
        <p key={place}>{sentence}</p>
      ))}
    </div>
  );
}
