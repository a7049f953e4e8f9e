#!/usr/bin/env bash
#SBATCH --output=logs/merge.log
#SBATCH --open-mode=truncate
# Adds up the shards, submitted by count.sh. Argument: PURI
set -euo pipefail

total=$("$1" queens merge shard-*.checkpoint)
echo "$total" >".total-$SLURM_JOB_ID"
mv ".total-$SLURM_JOB_ID" total
