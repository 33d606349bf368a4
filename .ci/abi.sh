# The ABI against the last release's. The exports, the headers and the frozen client are among the
# ordinary tests.

compare_abi() {
    tests/abi/describe >"$work/abi.xml"
    abidiff --no-added-syms tests/abi/baseline.xml "$work/abi.xml"
}

check "abidiff" compare_abi
