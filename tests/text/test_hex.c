#include <string.h>

#include <portsim/text.h>

#include "support/suite.h"

static const char *const spellings[] = {
    "480fafc0",
    "48 0F aF C0\n",
    "48,0f,af,c0",
    "48;0f\taf\r\nc0",
    "48:0f:af:c0",
    "0x480fafc0",
    "0x48, 0xf, 0XAF, 0xc0,",
    "0x480x0f0xaf0xc0",
    "\"\\x48\\x0f\" \"\\xaf\\xc0\"",
    "b'\\x48\\x0f\\xaf\\xc0'",
    "{0x48, 0x0f, /* imul */ 0xaf, // rax\n 0xc0};",
    "# a comment\n[48 0f] (af c0)",
    "```text\n480fafc0\n```\n",
    "db 0x48, 0x0f, 0xaf, 0xc0",
};

START_TEST(reads_each_spelling)
{
    uint8_t bytes[32];
    size_t n;
    ck_assert_int_eq(ps_hex_parse(spellings[_i], strlen(spellings[_i]), bytes, &n, NULL), 0);
    ck_assert_uint_eq(n, 4);
    ck_assert_mem_eq(bytes, "\x48\x0f\xaf\xc0", 4);
}
END_TEST

static const struct {
    const char *text, *message;
} faults[] = {
    {"48 0fa", "'0fa' at column 4 has an odd number of hex digits"},
    {"48 1 c3", "'1' at column 4 has an odd number of hex digits"},
    {"0x123", "'0x123' at column 1 has an odd number of hex digits"},
    {"48\n01 cg", "'g' at line 2 column 5 is not hex"},
    {"48zz", "'zz' at column 3 is not hex"},
    {"48 0x", "'0x' at column 4 is not hex"},
    {"10: 48 01", "':' at column 3 is not hex"},
    {"48 /* 01", "'/*' at column 4 is not hex"},
    {"48\xc3\xa9", "'?\?' at column 3 is not hex"},
};

START_TEST(says_where_it_fails)
{
    uint8_t bytes[32];
    size_t n;
    ps_error err;
    ck_assert_int_eq(ps_hex_parse(faults[_i].text, strlen(faults[_i].text), bytes, &n, &err),
                     PS_E_PARSE);
    ck_assert_str_eq(err.message, faults[_i].message);
    ck_assert_uint_eq(n, 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("hex");
    TCase *cases = tcase_create("hex");
    tcase_add_loop_test(cases, reads_each_spelling, 0, sizeof spellings / sizeof *spellings);
    tcase_add_loop_test(cases, says_where_it_fails, 0, sizeof faults / sizeof *faults);
    suite_add_tcase(suite, cases);
    return suite;
}
