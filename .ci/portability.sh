# Reports do not depend on the optimiser or on the machine.

print_reports() { # BUILD
    "$1/tests/embed/print_transcript"
    "$1/tools/portsim/portsim" /usr/lib/x86_64-linux-gnu/libz.so.1 --cpu skylake,zen3 \
        --engine simulate --format json
}

same_at_O0_and_O3() {
    main_build
    targets="tests/embed/print_transcript tools/portsim/portsim" build O0 -Doptimization=0
    print_reports build >"$work/O3.txt"
    print_reports "$work/O0" >"$work/O0.txt"
    diff "$work/O3.txt" "$work/O0.txt"
}

# The target has neither Capstone nor libyaml, and the database compiler runs on this machine.
cross_build() { # TRIPLE [EMULATOR]
    build "$1" --cross-file ".ci/cross/$1.ini" -Dcore_only=true --prefix "$work/$1/prefix" --libdir lib
    meson install --quiet -C "$work/$1"
    "$1-gcc" -static -Itests -o "$work/$1/transcript.exe" tests/embed/{print_,}transcript.c \
        tests/support/choices.c \
        $(PKG_CONFIG_LIBDIR=$work/$1/prefix/lib/pkgconfig pkg-config --cflags --libs portsim-core)
    if (($# == 2)); then
        "$2" "$work/$1/transcript.exe" >"$work/$1.txt"
        build/tests/embed/print_transcript | diff - "$work/$1.txt"
    fi
}

check "the same reports at -O0 and -O3" same_at_O0_and_O3
check "the same reports on i686" cross_build i686-linux-gnu qemu-i386
check "the same reports on AArch64" cross_build aarch64-linux-gnu qemu-aarch64
check "the core links with MinGW" cross_build x86_64-w64-mingw32
