import { useRef } from "preact/hooks";
import { CopyButton } from "../answer/actions";
import { Switch } from "../form/controls";
import { useSay } from "../language";
import { oversized } from "./link";
import type { Visit } from "./visit";

export function Share({
  visit,
  onShareTickets,
}: {
  visit: Visit;
  onShareTickets: (shares: boolean) => void;
}) {
  const say = useSay();
  const dialog = useRef<HTMLDialogElement>(null);
  const { entries, hash } = visit;
  const hasTickets = !!(entries.values.tickets || entries.attachments.tickets);
  const isWritten = hash !== undefined;
  const address = new URL(hash ?? "", location.href).href;

  function show() {
    // Writes the address out in full, since an example differs between languages.
    onShareTickets(visit.sharesTickets);
    dialog.current?.showModal();
  }

  return (
    <>
      <button type="button" onClick={show}>
        {say(["Share", "分享"])}
      </button>
      <dialog ref={dialog} aria-labelledby="share-title">
        <h2 id="share-title">{say(["Share this question", "分享这个问题"])}</h2>
        <p class="aside">
          {say([
            "The link holds the question itself. Whoever opens it works out the answer on their own device.",
            "问题就保存在链接里。打开链接的人会在自己的设备上算出答案。",
          ])}
        </p>
        {hasTickets && (
          <Switch
            label={say(["Put my tickets in the link", "把我的彩票号码放进链接"])}
            value={String(visit.sharesTickets)}
            onChange={(value) => onShareTickets(value === "true")}
            attributes={{
              id: "share-tickets",
              "aria-invalid": false,
              "aria-describedby": "share-title",
            }}
          />
        )}
        {oversized(entries).length > 0 && (
          <p class="warning">
            {say([
              "A text or file over 30 kB does not fit in a link. Send it separately.",
              "超过 30 kB 的文本或文件放不进链接，请另行发送。",
            ])}
          </p>
        )}
        <input
          readOnly
          aria-label={say(["Link", "链接"])}
          value={isWritten ? address : "…"}
          onFocus={(it) => it.currentTarget.select()}
        />
        <div class="actions">
          {isWritten && <CopyButton text={address} label={["Copy the link", "复制链接"]} />}
          <button type="button" class="quiet" onClick={() => dialog.current?.close()}>
            {say(["Close", "关闭"])}
          </button>
        </div>
      </dialog>
    </>
  );
}
