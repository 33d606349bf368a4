#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <portsim/loops.h>
#include <portsim/text.h>

#include "support/suite.h"

static ps_loops *loops;

static void set_up(void)
{
    loops = ps_loops_new(NULL);
}

static void tear_down(void)
{
    ps_loops_free(loops);
}

/* The loops as text: `start-end` for each piece, with `;` after each loop. */
static const char *paths_in(const char *hex, const ps_loops_opts *opts)
{
    static char text[256];
    uint8_t code[128];
    size_t n;
    ck_assert_int_eq(ps_hex_parse(hex, strlen(hex), code, &n, NULL), PS_SUCCESS);
    ck_assert_int_eq(ps_loops_find(loops, code, n, opts, NULL), PS_SUCCESS);
    char *end = text;
    *end = 0;
    for (uint32_t i = 0; i < ps_loops_count(loops); i++) {
        uint32_t count;
        const ps_span *pieces = ps_loops_path(loops, i, &count);
        for (uint32_t j = 0; j < count; j++)
            end +=
                sprintf(end, "%u-%u%c", (unsigned)pieces[j].offset,
                        (unsigned)(pieces[j].offset + pieces[j].size), j + 1 < count ? ' ' : ';');
    }
    return text;
}

/* ffc0 is inc eax, ffc9 dec ecx, 74 je, 75 jne, eb jmp, e8 call and c3 ret. */
static const struct {
    const char *what, *hex, *paths;
} shapes[] = {
    {"no loop", "ffc0 7402 ffc0 c3", ""},
    {"plain", "31c0 ffc9 75fc c3", "2-6;"},
    {"to itself", "ebfe", "0-2;"},
    {"two in a row", "ffc9 75fc ffc9 75fc c3", "0-4;4-8;"},
    {"nested", "31c0 ffc9 75fc ffca 75f6 c3", "2-6;"},
    {"nested, with one header", "ffc9 75fc ffca 75f8 c3", "0-4;"},
    {"entered at its test", "eb02 ffc0 ffc9 75fa c3", "2-8;"},
    {"tested at the top", "ffc9 7404 ffc0 ebf8 c3", "0-8;"},
    {"if", "7402 ffc0 ffc9 75f8 c3", "0-8;"},
    {"if and else", "7404 ffc0 eb02 ffc2 ffc9 75f4 c3", "0-6 8-12;"},
    {"round a call", "7405 e800010000 ffc9 75f5 c3", "0-2 7-11;"},
    {"with a cold part", "7405 ffc9 75fa c3 ffc0 ebf7", "0-6;"},
    {"a backward jump that closes nothing", "7403 ffc0 c3 ffc2 ebf9", ""},
    {"reached only by an indirect jump", "ffe0 90 ffc9 75fc c3", "3-7;"},
    {"with two entries", "7402 ffc0 ffc9 75fa c3", "2-8;"},
    {"over a lock prefix", "7401 f0ff07 ffc9 75f7 c3", "0-9;"},
    {"with a bad byte", "06 ffc9 75fb c3", "0-5;"},
    {"after a failed canary check", "ffc0 64482b042528000000 7501 c3 e800010000 ebeb", ""},
};

START_TEST(finds_innermost_loops)
{
    const char *found = paths_in(shapes[_i].hex, NULL);
    ck_assert_msg(!strcmp(found, shapes[_i].paths), "%s: %s", shapes[_i].what, found);
}
END_TEST

START_TEST(describes_the_path)
{
    char text[128];
    ps_loops_opts opts = {.size = sizeof opts, .address = 0x1000};
    paths_in("7405 e800010000 7406 7404 ffc9 75f1 c3", &opts);
    ps_loops_describe(loops, 0, text, sizeof text);
    ck_assert_str_eq(text,
                     "the path assumes that the branch at 0x1000 is taken, and the branches at "
                     "0x1007 and 0x1009 are not taken");
    paths_in("ffc9 75fc", NULL);
    ck_assert_uint_eq(ps_loops_describe(loops, 0, text, sizeof text), 0);
    ck_assert_ptr_null(ps_loops_path(loops, 1, NULL));
}
END_TEST

START_TEST(follows_relocations_rather_than_bytes)
{
    ps_reloc reloc = {.address = 4, .addend = -4, .symbol = 1};
    ps_loops_opts opts = {.size = sizeof opts, .relocs = &reloc, .reloc_count = 1, .own_symbol = 1};
    ck_assert_str_eq(paths_in("ffc9 0f8500000000 c3", &opts), "0-8;");
    opts.own_symbol = 2;
    ck_assert_str_eq(paths_in("ffc9 0f85f8ffffff c3", &opts), "");
}
END_TEST

START_TEST(stops_at_a_call_that_never_returns)
{
    const char *hex = "7403 ffc0 c3 e8f6000000 ebf4";
    const uint64_t callees[] = {0x80, 0x100, PS_LOOPS_SYMBOL + 7};
    ps_loops_opts opts = {.size = sizeof opts, .no_return = callees, .no_return_count = 1};
    ck_assert_str_eq(paths_in(hex, &opts), "0-2 5-12;");
    opts.no_return_count = 3;
    ck_assert_str_eq(paths_in(hex, &opts), "");
    ps_reloc reloc = {.address = 6, .symbol = 6};
    opts.relocs = &reloc;
    opts.reloc_count = 1;
    ck_assert_str_eq(paths_in(hex, &opts), "0-2 5-12;");
    reloc.symbol = 7;
    ck_assert_str_eq(paths_in(hex, &opts), "");
}
END_TEST

START_TEST(measures_the_code)
{
    paths_in("90 ffc0 c3 660f1f440000 90 cc 00", NULL);
    ck_assert_uint_eq(ps_loops_code_size(loops), 4);
    paths_in("0f1f00 90", NULL);
    ck_assert_uint_eq(ps_loops_code_size(loops), 0);
    paths_in("06 07 c3", NULL);
    ck_assert_uint_eq(ps_loops_bad_bytes(loops), 2);
    ps_loops_opts opts = {.size = sizeof opts, .flags = PS_LOOPS_REACHABLE};
    ck_assert_str_eq(paths_in("ffc0 c3 ffc9 75fc", &opts), "");
    ck_assert_uint_eq(ps_loops_code_size(loops), 3);
}
END_TEST

/* Recursion would overflow the stack here, and a quadratic search would never end. */
START_TEST(copes_with_deep_nesting)
{
    const uint32_t depth = 200000;
    uint8_t *code = malloc(7 * (size_t)depth);
    memset(code, 0xf8, depth); /* clc */
    for (uint32_t i = 0; i < depth; i++) {
        uint8_t *jump = code + depth + 6 * (size_t)i;
        uint32_t back = 0U - (7 * i + 7);
        jump[0] = 0x0f;
        jump[1] = 0x85;
        for (int byte = 0; byte < 4; byte++)
            jump[2 + byte] = (uint8_t)(back >> 8 * byte);
    }
    ck_assert_int_eq(ps_loops_find(loops, code, 7 * (size_t)depth, NULL, NULL), PS_SUCCESS);
    ck_assert_uint_eq(ps_loops_count(loops), 1);
    ck_assert_uint_eq(ps_loops_path(loops, 0, NULL)->offset, depth - 1);
    ck_assert_int_eq(ps_loops_find(loops, code, PS_LOOPS_LIMIT + 1, NULL, NULL), PS_E_LIMIT);
    ck_assert_uint_eq(ps_loops_count(loops), 0);
    free(code);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("loops");
    TCase *cases = tcase_create("loops");
    tcase_set_timeout(cases, 60);
    tcase_add_checked_fixture(cases, set_up, tear_down);
    tcase_add_loop_test(cases, finds_innermost_loops, 0, sizeof shapes / sizeof *shapes);
    tcase_add_test(cases, describes_the_path);
    tcase_add_test(cases, follows_relocations_rather_than_bytes);
    tcase_add_test(cases, stops_at_a_call_that_never_returns);
    tcase_add_test(cases, measures_the_code);
    tcase_add_test(cases, copes_with_deep_nesting);
    suite_add_tcase(suite, cases);
    return suite;
}
