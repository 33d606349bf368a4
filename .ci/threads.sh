# The tests that start threads, under TSan.

test_under_tsan() {
    CC="ccache clang" configure "$work/tsan" -Dtests=enabled -Db_sanitize=thread -Db_lundef=false \
        -Doptimization=1 -Ddebug=true
    TSAN_OPTIONS=halt_on_error=1 meson test -C "$work/tsan" --print-errorlogs \
        threads decode-load cli-batch
}

check_tests "TSan" "$work/tsan" test_under_tsan
