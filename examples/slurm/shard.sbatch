#!/usr/bin/env bash
#SBATCH --output=logs/shard-%a.log
#SBATCH --open-mode=append
#SBATCH --requeue
# One shard, submitted by count.sh. Arguments: PURI SHARDS N [FLAGS...]
set -euo pipefail
puri=$1
shards=$2
shift 2

# With exec, Slurm's SIGTERM reaches puri, which saves its checkpoint before it ends.
exec "$puri" queens count "$@" --threads "${SLURM_CPUS_PER_TASK:-1}" \
    --shard "$SLURM_ARRAY_TASK_ID/$shards" --checkpoint "shard-$SLURM_ARRAY_TASK_ID.checkpoint"
