/* Figures that the importer restates for Zen 3, against loops timed there with portsim-measure. */
#include <string.h>

#include <portsim/portsim.h>

#include "decode/corpus.h"
#include "support/suite.h"

enum {
    COPIES = 4
};

/* The cycles are those of four copies and `dec r15; jnz`. */
static const struct {
    const char *what, *hex;
    double cycles;
} loops[] = {
    {"bsf", "0fbcc2", 12.00},
    {"shld by cl", "4d0fa5c8", 8.00},
    {"cmpxchg on one address", "0fb10f", 36.02},
    {"xadd on one address", "0fc10f", 31.43},
    {"cvttsd2si beside two movs", "f2480f2cc0bb01000000bb01000000", 6.01},
    {"ptest beside three movs", "660f3817c8bb01000000bb01000000bb01000000", 6.31},
    {"mulx beside two movs", "c4e2cbf6c1bb01000000bb01000000", 7.01},
};

START_TEST(a_loop_takes_its_measured_time)
{
    const ps_uarch *cpu = ps_uarch_find("zen3");
    uint8_t code[128];
    size_t n = 0;
    for (int copy = 0; copy < COPIES; copy++)
        n += parse_hex(loops[_i].hex, code + n, sizeof code - n);
    n += parse_hex("49ffcf75", code + n, sizeof code - n);
    code[n] = (uint8_t)(255 - n);

    ps_block *block = ps_block_new(NULL);
    ps_result *result = ps_result_new(NULL);
    ck_assert_int_eq(ps_block_load(block, code, n + 1, NULL, NULL), PS_SUCCESS);
    ck_assert_int_eq(ps_analyze(cpu, block, NULL, result, NULL), PS_SUCCESS);
    double ratio = ps_result_cycles(result) / loops[_i].cycles;
    ck_assert_msg(ratio > 0.9 && ratio < 1.1, "%s: %.2f of its time", loops[_i].what, ratio);
    ps_result_free(result);
    ps_block_free(block);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("zen3");
    TCase *tests = tcase_create("zen3");
    tcase_add_loop_test(tests, a_loop_takes_its_measured_time, 0, sizeof loops / sizeof *loops);
    suite_add_tcase(suite, tests);
    return suite;
}
