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

array=$(sbatch --parsable --job-name oddsmith --array "1-$shards" --cpus-per-task "${CORES:-1}" \
    --requeue --open-mode append --output "$folder/logs/%a.log" \
    /dev/stdin "$shards" "$folder" "$@" <<'TASK'
#!/bin/sh
shards=$1 folder=$2
shift 2
# With exec, the scheduler's SIGTERM reaches oddsmith, which saves before it ends.
exec oddsmith simulate "$@" --threads "$SLURM_CPUS_PER_TASK" \
    --shard "$SLURM_ARRAY_TASK_ID/$shards" --out "$folder/shards/$SLURM_ARRAY_TASK_ID"
TASK
)

# afterany, so that a failed task is named by the merge instead of leaving it waiting for ever.
merge=$(sbatch --parsable --job-name oddsmith-merge --dependency "afterany:${array%%;*}" \
    --output "$folder/logs/merge.log" /dev/stdin "$folder" <<'MERGE'
#!/bin/sh
exec oddsmith merge "$1"/shards/* --out "$1/whole"
MERGE
)
echo "${array%%;*} ${merge%%;*}"
