/* One file, saved or typed in other ways. */
#include <string.h>

#include "models.h"

static const char plain[] = SMALL_CORE "instructions:\n"
                                       "  - forms:\n"
                                       "      - shl r64, cl\n"
                                       "    compute: 1*p01+2*p3\n"
                                       "    latency: 2\n"
                                       "    false_dependency: true\n"
                                       "    throughput: 0.5\n";

typedef struct encoding {
    const char *bom;
    size_t unit, low_byte;
    bool crlf;
} encoding;

static const encoding encodings[] = {{"\xef\xbb\xbf", 1, 0, false},
                                     {"", 1, 0, true},
                                     {"\xff\xfe", 2, 0, true},
                                     {"\xfe\xff", 2, 1, false}};

static size_t encode(const encoding *e, const char *text, char *out)
{
    size_t n = strlen(e->bom);
    memcpy(out, e->bom, n);
    for (; *text; text++, n += e->unit) {
        if (*text == '\n' && e->crlf) {
            out[n + e->low_byte] = '\r';
            n += e->unit;
        }
        out[n + e->low_byte] = *text;
    }
    return n;
}

static void assert_means_plain(const char *yaml, size_t n)
{
    ps_uarch *expected = parse_over(NULL, plain);
    ps_uarch *cpu;
    ps_error err = {0};
    ck_assert_msg(!ps_uarch_parse(NULL, yaml, n, NULL, &cpu, &err), "%s", err.message);
    assert_same_figures(cpu, expected);
    ps_uarch_free(cpu);
    ps_uarch_free(expected);
}

START_TEST(encodings_agree)
{
    char yaml[4 * sizeof plain] = {0};
    assert_means_plain(yaml, encode(&encodings[_i], plain, yaml));
}
END_TEST

START_TEST(a_bad_character_has_one_place_in_any_encoding)
{
    char yaml[64] = {0};
    ps_uarch *cpu;
    ps_error err;
    size_t n = encode(&encodings[_i], _i % 2 ? "ab\1" : "a\nab\1", yaml);
    ck_assert_int_eq(ps_uarch_parse(NULL, yaml, n, NULL, &cpu, &err), PS_E_PARSE);
    ck_assert_uint_eq(err.line, _i % 2 ? 1 : 2);
    ck_assert_uint_eq(err.column, 3);
}
END_TEST

START_TEST(loose_spellings_agree)
{
    const char *yaml = "---\n" SMALL_CORE "Instructions:\n"
                       "  - forms: SAL  R64,CL\n"
                       "    compute: P0 | p1 + 2 * p3\n"
                       "    latency: '2.0'\n"
                       "    false_dependency: Yes\n"
                       "    throughput: .50\n"
                       "...\n";
    assert_means_plain(yaml, strlen(yaml));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("spellings");
    TCase *tests = tcase_create("same file");
    int count = sizeof encodings / sizeof encodings[0];
    tcase_add_loop_test(tests, encodings_agree, 0, count);
    tcase_add_loop_test(tests, a_bad_character_has_one_place_in_any_encoding, 0, count);
    tcase_add_test(tests, loose_spellings_agree);
    suite_add_tcase(suite, tests);
    return suite;
}
