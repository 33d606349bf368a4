# Runs checks and counts them. Each test that Meson runs counts as one, and so does each other check.

declare -A totals=([passed]=0 [failed]=0 [skipped]=0)
failures=()

record() { # OUTCOME NAME
    totals[$1]=$((totals[$1] + 1))
    [[ $1 != failed ]] || failures+=("$2")
}

# Runs a command or function until its first error, and sets `status`. Shows output only on failure.
# Never reach it from a condition, such as `if` or `||`: there, bash ignores `set -e`.
attempt() { # NAME COMMAND...
    local start=$SECONDS
    (
        set -e
        "${@:2}"
    ) >"$work/log" 2>&1 </dev/null
    status=$?
    ((status == 0)) || grep -Eav '^\[[0-9]+/[0-9]+\] | OK +[0-9.]+s$' "$work/log" | tail -n 500
    printf '%-6s %4d s  %s\n' "$( ((status)) && echo FAILED || echo ok)" $((SECONDS - start)) "$1"
}

check() { # NAME COMMAND...
    attempt "$@"
    record "$( ((status)) && echo failed || echo passed)" "$1"
}

skip() { # NAME REASON
    printf '%-14s %s: %s\n' skipped "$1" "$2"
    record skipped "$1"
}

# Like check, for a command that runs Meson's tests in each of the FOLDERS.
check_tests() { # NAME 'FOLDERS' COMMAND...
    local folder result name failed_before=${totals[failed]}
    for folder in $2; do
        rm -f "$folder/meson-logs/testlog.json"
    done
    attempt "$1" "${@:3}"
    for folder in $2; do
        while read -r result name; do
            case $result in
            OK) record passed "$name" ;;
            SKIP) skip "$name" "in ${folder##*/}" ;;
            *) record failed "$name, in ${folder##*/}" ;;
            esac
        done < <(test_results "$folder")
    done
    ((status == 0 || totals[failed] > failed_before)) || record failed "$1"
}

test_results() { # FOLDER
    python3 -c 'import json, sys
for test in map(json.loads, open(sys.argv[1])): print(test["result"], test["name"])' \
        "$1/meson-logs/testlog.json"
}

# Builds in $work/NAME with warnings as errors: all of it, or the targets in $targets.
build() { # NAME OPTION...
    configure "$work/$1" -Dwerror=true "${@:2}"
    ninja -C "$work/$1" -k 0 ${targets-}
}

# For the stages that need the main build, when they run without the `tests` stage.
main_build() {
    configure build -Dwerror=true -Dtests=enabled
    ninja -C build -k 0
}

print_totals() {
    ((totals[failed] == 0)) || printf 'failed: %s\n' "${failures[@]}"
    echo "${totals[passed]} passed, ${totals[failed]} failed, ${totals[skipped]} skipped"
    ((totals[failed] == 0))
}
