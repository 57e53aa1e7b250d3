#!/usr/bin/env bash
# Runs the documented GNU parallel and Slurm recipes, and compares each with a single run.
# Slurm is one private node on 127.0.0.1. oddsmith must be on the PATH.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=.ci/toolchain.sh
. "$root/.ci/toolchain.sh"
need_packages munge parallel slurm-client slurmctld slurmd
work=$(mktemp -d)
cd "$work"
PATH=$PATH:/usr/sbin
daemons=()

finish() {
    local status=$?
    if ((${#daemons[@]})); then
        ((status == 0)) || tail -n 20 ./*.log run/logs/* || true
        timeout 10 scancel --user "$(id -un)" || true
        kill "${daemons[@]}" || true
        wait
    fi
    rm -rf "$work"
}
trap finish EXIT

await() {
    local deadline=$((SECONDS + 300))
    until "$@"; do
        ((SECONDS < deadline)) || { echo "gave up waiting for: $*" >&2; exit 1; }
        sleep 0.2
    done
}

same_files() { diff --recursive --exclude .lock --exclude run.json "$1" "$2"; }

recipe=$(grep '^parallel ' "$root/docs/long-runs.md")
bash -ec "$recipe" >/dev/null
oddsmith simulate bobing party --trials 1e7 --seed 1 --out single >/dev/null
same_files whole single
echo "GNU parallel: equal to the single run"

read -r controller_port node_port < <(python3 -c '
import socket
sockets = [socket.create_server(("127.0.0.1", 0)) for _ in range(2)]
print(*(each.getsockname()[1] for each in sockets))')
export SLURM_CONF=$work/slurm.conf
mkdir state spool
cat >slurm.conf <<CONFIG
ClusterName=oddsmith
SlurmctldHost=$(hostname -s)(127.0.0.1)
SlurmctldPort=$controller_port
SlurmdPort=$node_port
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=$(id -un)
SlurmdUser=$(id -un)
AuthType=auth/munge
AuthInfo=socket=$work/munge.socket,cred_expire=10
StateSaveLocation=$work/state
SlurmdSpoolDir=$work/spool
SlurmctldPidFile=$work/slurmctld.pid
SlurmdPidFile=$work/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MaxArraySize=3
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=sched_interval=2
SlurmdParameters=config_overrides
NodeName=node NodeHostname=$(hostname -s) NodeAddr=127.0.0.1 CPUs=2
PartitionName=main Nodes=node Default=YES State=UP
CONFIG

# munged wants everyone to be able to reach its socket.
chmod 755 "$work"
mungekey --create --keyfile "$work/munge.key"
munged --foreground --key-file "$work/munge.key" --socket "$work/munge.socket" \
    --pid-file "$work/munged.pid" --seed-file "$work/munge.seed" >munged.log 2>&1 &
daemons+=($!)
await test -S munge.socket
slurmctld -D >slurmctld.log 2>&1 &
daemons+=($!)
slurmd -D -N node >slurmd.log 2>&1 &
daemons+=($!)

is_idle() { [[ $(sinfo --noheader --format %t 2>/dev/null) == idle ]]; }
has_saved_work() { grep -sq '"done": \[$' run/shards/1/run.json; }
is_queue_empty() { local jobs; jobs=$(squeue --noheader) && [[ -z $jobs ]]; }
await is_idle

# Three shards, where an array holds only two tasks. Each is 20 seconds' work for one core, so that
# a task is still running after its first save.
scenario=(lottery ticket --rules powerball --seed 1)
trials=$(oddsmith simulate "${scenario[@]}" --threads 1 --time-limit 1s --format json |
    python3 -c 'import json, sys; print(3 * 20 * json.load(sys.stdin)["trials"] + 1)')
jobs=$(sh "$root/docs/cluster/slurm.sh" 3 run "${scenario[@]}" --trials "$trials")
await has_saved_work
scontrol requeue "${jobs% *}_1"
await is_queue_empty

grep 'PARTIAL' run/logs/1.log
[[ $(grep -c '^Simulated' run/logs/1.log) == 3 ]]
oddsmith simulate "${scenario[@]}" --trials "$trials" --out alone >/dev/null
same_files run/whole alone
echo "Slurm, past MaxArraySize and with one task requeued: equal to the single run"
