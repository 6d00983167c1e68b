#!/bin/sh
# Saves what a cluster says about itself, for cluster-docs. Run it on a login node, as any user.
# It writes only in the output folder, and keeps only what describes the machine:
# no accounts, users, jobs, node reasons, hidden partitions, server addresses or serial numbers.
via=auto # -v: srun, ssh, clush, local or auto
nodes=sample # -n: sample (one of each kind), all, none, or names with spaces between them
out=evidence # -o: the output folder
limit=30 # -t: seconds to wait for each node and each command

while getopts v:n:o:t: option; do
    case $option in
    v) via=$OPTARG ;; n) nodes=$OPTARG ;; o) out=$OPTARG ;; t) limit=$OPTARG ;; *) exit 2 ;;
    esac
done
case $via in auto | srun | ssh | clush | local) ;; *) echo "collect: -v is srun, ssh, clush or local" >&2 && exit 2 ;; esac
set -f
export LC_ALL=C
now=$(date -u +%Y-%m-%dT%H:%M:%SZ)
case $out in /*) ;; *) out=./$out ;; esac
work=$out/.collect.$$
mkdir -p "$work" || exit 1
trap 'rm -rf "$work"' EXIT
trap 'exit 130' HUP INT TERM

has() { command -v "$1" >/dev/null 2>&1; }
skip() { echo "collect: skipped $1" >&2; }

# limited FILE COMMAND...: runs it, for no longer than the limit.
limited() {
    into=$1 && shift
    "$@" >"$into" 2>"$into.err" </dev/null &
    job=$!
    (sleep "$limit" && echo "no answer in $limit s" >"$into.late" && kill "$job" && sleep 2 && kill -9 "$job") >/dev/null 2>&1 </dev/null &
    watch=$!
    wait "$job" 2>/dev/null
    status=$?
    kill "$watch" 2>/dev/null
    return "$status"
}
why() { cat "$1.late" "$1.err" 2>/dev/null | awk 'NF && !n++; END { if (!n) print "it printed nothing" }'; }

# keep FILE COMMAND HOST: saves its input, dated. Empty input leaves the old file as it is.
keep() {
    draft=$work/draft.$3
    cat >"$draft" && [ -s "$draft" ] && mkdir -p "$out/$3" || return 1
    { printf '# cluster-docs collect\n# command: %s\n# date: %s\n' "$2" "$now" && cat "$draft"; } >"$draft.new" &&
        mv "$draft.new" "$out/$3/$1" && : >"$work/saved" && echo "collect: saved ${3:+$3/}$1" >&2
}

# save FILE AWK COMMAND...: saves what the awk program keeps of the command's output.
save() {
    file=$1 filter=$2 && shift 2
    has "$1" || { skip "$1: not installed" && return; }
    # df fails if one mount is out of reach, and still lists the others.
    if limited "$work/$file" "$@" || { [ "$1" = df ] && [ ! -e "$work/$file.late" ]; }; then
        # PBS wraps a long line, and starts the rest with a tab.
        awk '{ printf "%s", sub(/^\t/, "") || NR == 1 ? $0 : "\n" $0 } END { if (NR) print "" }' "$work/$file" |
            awk "$filter" | keep "$file" "$*" "" || skip "$1: it lists nothing to keep"
    else
        skip "$1: $(why "$work/$file")"
    fi
}

# These are awk programs, so the shell must leave each $ alone.
# shellcheck disable=SC2016
{
    slurm='BEGIN { while ((getline <ENVIRON["partitions"]) > 0) if (/ Hidden=YES/) hidden[substr($1, 15)] }
        /^(Node|Partition)Name=/ && !/ Hidden=YES/ { sub(/ (Reason|Comment|Extra)=.*/, ""); line = $1
        if (match($0, / Partitions=[^ ]+/)) { for (n = split(substr($0, RSTART + 12, RLENGTH - 12), own, ","); n && own[n] in hidden; n--); if (!n) next }
        for (i = 2; i <= NF; i++) if ($i ~ /^(CPUTot|CPUEfctv|CPUSpecList|CoreSpecCount|Sockets|CoresPerSocket|ThreadsPerCore|RealMemory|MemSpecLimit|Gres|AvailableFeatures|Nodes|TotalNodes|Default|MaxTime|DefaultTime|M..Nodes|MaxCPUsPerNode|MaxMemPer.*|OverSubscribe|QoS|AllowQos)=/) line = line " " $i
        print line }'
    pbs='$1 == "status" { if (match($0, /physmem=[0-9]+[a-z]+/)) print "     status = " substr($0, RSTART, RLENGTH); next }
        /^ +max_/ && /\[/ { if (match($0, /\[u:PBS_GENERIC=[^]]*\]/)) print "    " $1 " = " substr($0, RSTART, RLENGTH); next }
        /^Server:/ { print "Server: -"; next }
        (!/^ / && (NF < 2 || $1 == "Queue:")) || $1 ~ /^(np|gpus|properties|state|queue|total_(sockets|cores)|queue_type|default_queue|enabled|started|max_user_.*|resources_available\.(host|mem|ncpus|ngpus)|resources_(max|min|default)\.(walltime|nodes|nodect|ncpus|procct|procs|ngpus|mem))$/ { print }'
    shared='NR == 1 { heading = $0 } $2 ~ /^(fuse\.)?(lustre|gpfs|nfs|beegfs|ceph|weka|panfs|cifs|gluster|daos|dvs|pvfs|quobyte)/ && $7 !~ /\/(home|users|u)\/|^\/(run|var)\// {
        if (!rows++) print heading; $1 = "-"; print }'
    # Each prints the usable nodes, idle ones first: the name, then what makes it a kind.
    slurm_kinds='$2 !~ /down|drain|fail|maint|inval|unk|futr|boot|\*/ { name = $1; idle = $2 == "idle"; $1 = $2 = ""; print !idle, name, $0 }'
    pbs_kinds='function flush() { if (name != "" && state !~ /down|offline|unknown/) print state != "free", name, kind }
        /^[^ \t]/ { flush(); name = $1; kind = "" } $1 == "state" { state = $3 }
        $1 ~ /^(np|gpus|properties|resources_available\.(ncpus|ngpus))$/ { kind = kind " " $3 }
        match($0, /(physmem=|available\.mem = )[0-9]+kb/) { size = substr($0, RSTART, RLENGTH); gsub(/[^0-9]/, "", size); kind = kind " " int(size / 4194304) }
        END { flush() }'
    # What each node runs. It is one line, with no single quote, so that any login shell passes it on.
    probe='export LC_ALL=C; PATH=$PATH:/usr/sbin:/opt/rocm/bin; p() { f=$1; shift; command -v $1 >/dev/null || return 0; echo "@@ $f $*"; "$@" 2>/dev/null; echo "@@ $?"; }; p lscpu lscpu; p meminfo grep MemTotal /proc/meminfo; p os-release grep -E ^.*NAME=\|^ID=\|^VERSION /etc/os-release; p ibstat ibstat; p rocm-smi rocm-smi --showproductname; p nvidia-smi nvidia-smi --query-gpu=name,memory.total,driver_version --format=csv'
}

: >"$work/kinds"
if has scontrol; then
    save slurm.txt '/^(ClusterName|SLURM_VERSION) /' scontrol show config
    export partitions="$work/partitions.txt"
    save partitions.txt "$slurm" scontrol -o show partition
    save nodes.txt "$slurm" scontrol -o show nodes
    save qos.txt 1 sacctmgr -P show qos format=Name,Priority,MaxWall,MaxTRES,MinTRES,MaxTRESPerNode,MaxTRESPU,MaxJobsPU,MaxSubmitPU
    limited "$work/sinfo" sinfo -h -N -o '%N %t %c %z %m %G %f' && awk "$slurm_kinds" "$work/sinfo" >"$work/kinds"
    [ "$via" = auto ] && via=srun
elif has pbsnodes; then
    save pbs.txt '/^(pbs_version|Version)/' qstat --version
    save nodes.txt "$pbs" pbsnodes -a
    export server="$work/server"
    limited "$server" qstat -Bf
    save queues.txt "$pbs END { while ((getline line <ENVIRON[\"server\"]) > 0) if (line ~ /default_queue/) print \"Server: -\\n\" line }" qstat -Qf
    awk "$pbs_kinds" "$work/nodes.txt" >"$work/kinds"
    [ "$via" = auto ] && via=ssh
else
    skip "the scheduler: neither scontrol nor pbsnodes is installed"
    [ "$via" = auto ] && case $nodes in sample | all | none) via=local ;; *) via=ssh ;; esac
fi
save df.txt "$shared" df -hPT

visit() {
    case $1 in *[!A-Za-z0-9._-]* | [-.]*) skip "$1: not a host name" && return ;; esac
    seen=$work/host.$1
    case $via in
    local) limited "$seen" sh -c "$probe" ;;
    ssh) limited "$seen" ssh -n -o BatchMode=yes -o ConnectTimeout="$limit" "$1" "sh -c '$probe'" ;;
    clush) limited "$seen" clush -N -n -w "$1" "sh -c '$probe'" ;;
    srun)
        # A job sees only the GPUs that it asks for, so it asks for them all.
        limited "$seen.job" sinfo -h -N -n "$1" -o '%R %G'
        options=$(awk '{ list = list comma $1; comma = ","; gres = $2 } END { printf "-p %s", list; gsub(/\([^)]*\)/, "", gres)
            for (n = split(gres, each, ","); n; n--) if (each[n] ~ /^gpu:/) { sub(/.*:/, "", each[n]); gpus += each[n] }
            if (gpus) printf " --gres=gpu:%d", gpus }' "$seen.job")
        # shellcheck disable=SC2086 # each option is a word
        limited "$seen" srun -Q -J cluster-docs -N1 -n1 -t1 --immediate="$limit" -w "$1" $options sh -c "$probe"
        ;;
    esac
    grep -q '^@@ ' "$seen" || { skip "$1: $(why "$seen")" && return; }
    for file in lscpu meminfo os-release ibstat rocm-smi nvidia-smi; do
        command=$(sed -n "s/^@@ $file //p" "$seen")
        [ "$command" ] || { missing="$missing $file" && continue; }
        awk -v file="$file" '$1 == "@@" { if (on && $2 == "0") printf "%s", text; on = $2 == file; next }
            on && !/GUID|Guid|[Ss]erial|^Vulnerab|^Flags/ { text = text $0 "\n" }' "$seen" |
            keep "$file.txt" "$command" "$1" || skip "$file on $1: it failed, printed nothing or took too long"
    done
    [ -z "$missing" ] || skip "on $1, not found:$missing"
}

case $via:$nodes in
*:none) nodes= ;;
local:*) nodes=$(uname -n | cut -d. -f1) ;;
*:all) nodes=$(awk '!seen[$2]++ { print $2 }' "$work/kinds") ;;
*:sample) nodes=$(sort -s -k1,1 "$work/kinds" | awk '{ name = $2; $1 = $2 = "" } !seen[$0]++ { print name }') ;;
*\[*) nodes=$(scontrol show hostnames "$nodes") ;;
esac
running=0
for host in $(echo "$nodes" | tr , ' '); do
    (missing='' && visit "$host") &
    running=$((running + 1))
    [ $((running % 16)) -ne 0 ] || wait
done
wait
[ -e "$work/saved" ] || { echo "collect: nothing was saved" >&2 && exit 1; }
echo "collect: done; next, \`cluster-docs import $out\` or \`cluster-docs check\`" >&2
