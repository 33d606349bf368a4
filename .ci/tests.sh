# Every test with GCC and Capstone 4, plain and under ASan and UBSan.

check "GCC gives no warning" main_build
check_tests "tools/test" "build build-sanitize" tools/test
