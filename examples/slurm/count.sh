#!/usr/bin/env bash
# Counts queens on a Slurm cluster: a job array of shards, then a job that merges them.
# Run it again to submit only the shards that are neither finished nor still in the queue.
set -euo pipefail

fail() {
    printf '%s\n' "$@" >&2
    exit 2
}

# Before 4.4, `set -u` takes an empty array for an unset variable.
((BASH_VERSINFO[0] * 100 + BASH_VERSINFO[1] >= 404)) || fail "$0 needs Bash 4.4 or later"

[[ $# -ge 3 && $2 =~ ^[1-9][0-9]{0,6}$ ]] || fail \
    "usage: $0 FOLDER SHARDS N [--unique | --prefix COL,... | --fix ROW,COL ...]" \
    "FOLDER must be shared with the nodes. The total appears in FOLDER/total." \
    "PURI names the program (default: puri), and CPUS the cores for each shard (default: 1)."
folder=$1
shards=$2
shift 2
recipe=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
puri=$(command -v "${PURI:-puri}") || fail "cannot find ${PURI:-puri}; install it or set PURI"
puri=$(realpath "$puri")

# A mistyped question should fail here, and not in every task. Status 124 means it was counting.
status=0
message=$(timeout 0.5 "$puri" queens count "$@" --threads 1 2>&1) || status=$?
[[ $status == 0 || $status == 124 ]] || fail "$message"

mkdir -p -- "$folder/logs"
cd -- "$folder"
question="$* in $shards shards"
[[ ! -e question || $(<question) == "$question" ]] || fail "$folder is for another count: $(<question)"
if [[ -s total ]]; then
    cat total
    exit
fi

name=puri-$(pwd -P | cksum | cut -d ' ' -f 1)
# A user's own defaults for these commands could hide some of this count's jobs, as a hidden
# partition does without --all. A shard that is not seen would be submitted twice.
unset "${!SQUEUE_@}" "${!SCANCEL_@}"
queue=$(squeue --all --me --name="$name" --array --noheader --format='%F %K')
declare -A in_queue=() arrays=()
while read -r array index; do
    [[ -n $array ]] || continue
    in_queue[$index]=1
    arrays[$array]=1
done <<<"$queue"

# Runs of shards are written as ranges, which keeps the argument to sbatch short.
ranges=()
previous=-1
for ((index = 1; index <= shards; index++)); do
    if [[ -v in_queue[$index] ]] || grep -qs '^finished true' "shard-$index.checkpoint"; then
        continue
    elif ((index == previous + 1)); then
        ranges[-1]=${ranges[-1]%-*}-$index
    else
        ranges+=("$index")
    fi
    previous=$index
done

if ((${#ranges[@]} > 0)); then
    indices=$(IFS=,; echo "${ranges[*]}")
    array=$(sbatch --parsable --job-name="$name" --array="$indices" --cpus-per-task="${CPUS:-1}" \
        "$recipe/shard.sbatch" "$puri" "$shards" "$@")
    # Only now is the folder tied to this count, so a refused one can be tried with fewer shards.
    printf '%s\n' "$question" >question
    arrays[${array%;*}]=1
    echo "submitted shards $indices as job ${array%;*}" >&2
fi

# The merge follows the shards however they end, so that its log says which to run again.
after=()
((${#arrays[@]} == 0)) || after=("--dependency=afterany:$(IFS=:; echo "${!arrays[*]}")")
scancel --user="$(id -un)" --name="$name-merge" --state=PENDING
merge=$(sbatch --parsable --job-name="$name-merge" "${after[@]}" "$recipe/merge.sbatch" "$puri")
echo "job ${merge%;*} will write $folder/total, or say why not in $folder/logs/merge.log" >&2
