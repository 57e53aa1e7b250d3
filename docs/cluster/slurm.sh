#!/bin/sh
# Submits one simulation as a Slurm job array, with a job that merges it into FOLDER/whole.
#
#   slurm.sh SHARDS FOLDER GAME [SCENARIO] [OPTIONS] --trials N --seed N
#
# The nodes must share the working directory, and have oddsmith on the PATH. Choose the partition,
# time and account with SBATCH_PARTITION, SBATCH_TIMELIMIT and SBATCH_ACCOUNT, and the cores of
# each task with CORES. Submitting again plays only what is missing. Prints the two jobs' ids.
set -eu
shards=$1 folder=$2
shift 2
mkdir -p "$folder/logs"

# An array's indexes stay below MaxArraySize. With more shards than that, each task plays several.
most=$(scontrol show config | awk '$1 == "MaxArraySize" { print $3 - 1 }')
tasks=$((shards < most ? shards : most))

array=$(sbatch --parsable --job-name oddsmith --array "1-$tasks" --cpus-per-task "${CORES:-1}" \
    --requeue --open-mode append --output "$folder/logs/%a.log" \
    /dev/stdin "$tasks" "$shards" "$folder" "$@" <<'TASK'
#!/bin/sh
set -e
tasks=$1 shards=$2 folder=$3
shift 3
# The scheduler's SIGTERM reaches oddsmith too. With a trap, the shell waits for it to save.
trap 'exit 143' TERM
for shard in $(seq "$SLURM_ARRAY_TASK_ID" "$tasks" "$shards"); do
    oddsmith simulate "$@" --threads "$SLURM_CPUS_PER_TASK" \
        --shard "$shard/$shards" --out "$folder/shards/$shard"
done
TASK
)

# afterany, so that a failed task is named by the merge instead of leaving it waiting for ever.
merge=$(sbatch --parsable --job-name oddsmith-merge --dependency "afterany:${array%%;*}" \
    --output "$folder/logs/merge.log" /dev/stdin "$folder" <<'MERGE'
#!/bin/sh
exec oddsmith merge "$1/shards" --out "$1/whole"
MERGE
)
echo "${array%%;*} ${merge%%;*}"
