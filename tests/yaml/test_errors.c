/* Bad files: the status, the place and the cause. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "models.h"

/* Its keys start on line 7, in column 3. */
#define ENTRY(keys) SMALL_CORE "instructions:\n- forms: [nop]\n  " keys "\n"

typedef struct bad_file {
    const char *yaml;
    uint32_t line, column;
    const char *cause;
} bad_file;

static const bad_file bad_files[] = {
    {"", 1, 1, "empty"},
    {"# only a comment\n", 1, 1, "empty"},
    {"%YAML 1.1\n%TAG !a! b\n---\nformat: 1\n", 2, 1, "`%TAG`"},
    {"- 1\n", 1, 1, "`format: 1`"},
    {"name: x\n", 1, 1, "`format: 1`"},
    {"format: one\n", 1, 9, "whole number"},
    {"format: 1\n", 1, 1, "needs a CPU"},
    {"format: 1\nextends: no-such-core\n", 2, 10, "unknown CPU `no-such-core`"},
    {"format: 1\nports: [p0]\n", 1, 1, "needs `extensions`"},
    {"format: 1\nextensions: [base]\nports: []\n", 3, 8, "at least one port"},
    {"format: 1\nextensions: [base]\nports: [p0, P0]\n", 3, 13, "already"},
    {"format: 1\nextensions: [bse]\nports: [p0]\n", 2, 14, "did you mean `base`"},
    {"format: 1\nname: [x\n", 3, 1, "flow sequence from line 2"},
    {"format: 1\nrename:\n\twidth: 4\n", 3, 1, "tab"},
    {"format: 1\n\n# caf\xe9 au lait\n", 3, 7, "UTF-8"},
    {"```yaml\nformat: 1\n", 1, 1, "the character `"},
    {"name:\xc2\xa0x\ntitle: y\n", 2, 6, "line 1 has a no-break space"},
    {"format: 1\nextends:\n", 2, 9, "name of a core"},
    {"format: 1\n---\nformat: 1\n", 2, 1, "second document"},
    {"format: 1\nname: &a [*a]\n", 2, 11, "alias"},
    {"format: 1\nname: \"a\\0b\"\n", 2, 7, "NUL"},
    {"format: 1\n[a]: b\n", 2, 1, "key must be plain text"},
    {SMALL_CORE "format: 1\n", 5, 1, "already on line 1"},
    {SMALL_CORE "extends: skylake\n", 3, 1, "keeps its base's ports"},
    {SMALL_CORE "instruction: []\n", 5, 1, "did you mean `instructions`"},
    {SMALL_CORE "name: a+b\n", 5, 7, "letters"},
    {SMALL_CORE "title: \"\\e[2J\"\n", 5, 8, "printable"},
    {SMALL_CORE "rename: 4\n", 5, 9, "`key: value`"},
    {SMALL_CORE "rename: {width:4}\n", 5, 10, "colon needs a space"},
    {SMALL_CORE "rename: {width: 0}\n", 5, 17, "from 1 to"},
    {SMALL_CORE "rename: {width: 4294967300}\n", 5, 17, "from 1 to"},
    {SMALL_CORE "rename: {widht: 4}\n", 5, 10, "did you mean `width`"},
    {SMALL_CORE "branch: {taken_cycles: 1.3}\n", 5, 24, "steps of 0.5"},
    {SMALL_CORE "instructions: [{latency: 1}]\n", 5, 16, "needs `forms`"},
    {SMALL_CORE "instructions: [{forms: ['imul r64, r32']}]\n", 5, 25, "did you mean `imul r"},
    {SMALL_CORE "instructions: [{forms: [imul r64, r64]}]\n", 5, 35, "needs quotes"},
    {ENTRY("latncy: 1"), 7, 3, "did you mean `latency`"},
    {ENTRY("forms: [nop]"), 7, 3, "already on line 6"},
    {ENTRY("latency:"), 7, 3, "no value"},
    {ENTRY("latency: -1"), 7, 12, "from 0 to 8191"},
    {ENTRY("latency: 1.5"), 7, 12, "whole number"},
    {ENTRY("latency: [1]"), 7, 12, "not a list"},
    {ENTRY("throughput: 0,5"), 7, 15, "such as 1.5"},
    {ENTRY("slots: 0"), 7, 10, "from 1 to"},
    {ENTRY("slots: 300"), 6, 3, "`decoded`"},
    {ENTRY("decoded: 0"), 6, 3, "cannot both be 0"},
    {ENTRY("compute: *p01"), 7, 12, "`1*p01`"},
    {ENTRY("compute: 1*p9"), 7, 12, "`p9` is not among this core's ports: p0 p1"},
    {ENTRY("compute: 1*p"), 7, 12, "not among"},
    {ENTRY("compute: 1*p00"), 7, 12, "not among"},
    {ENTRY("compute: 1*p0+"), 7, 12, "not among"},
    {ENTRY("compute: 1*divider"), 7, 12, "not among"},
    {ENTRY("compute: 1*p0 p1"), 7, 12, "such as"},
    {ENTRY("compute: 0*p0"), 7, 12, "from 1 to"},
    {ENTRY("compute: 1.5*p0"), 7, 12, "whole number"},
    {ENTRY("busy: 4*p0"), 7, 9, "`units`"},
    {ENTRY("busy: 10001*divider"), 7, 9, "10000 cycles"},
    {ENTRY("latencies: {1: 2}"), 7, 15, "two ends"},
    {ENTRY("latencies: {5 to 1: 2}"), 7, 15, "an end is"},
    {ENTRY("latencies: {rax to 1: 2, eax to 1: 3}"), 7, 28, "twice"},
    {ENTRY("fuses_with: [e, q]"), 7, 19, "condition"},
    {ENTRY("idiom: maybe"), 7, 10, "true or false"},
    {ENTRY("origin: guessed"), 7, 11, "measured derived"},
    {ENTRY("indexed: {indexed: {}}"), 7, 13, "unknown key"},
};

static ps_error refusal(const char *yaml, size_t n, ps_status expected)
{
    ps_parse_opts opts = {.size = sizeof opts, .source_name = "mine.yaml"};
    ps_uarch *cpu = (ps_uarch *)&opts;
    ps_error err = {0};
    ps_status status = ps_uarch_parse(NULL, yaml, n, &opts, &cpu, &err);
    ck_assert_msg(status == expected && err.status == expected, "status %d: %s", status,
                  err.message);
    ck_assert_ptr_null(cpu);
    ck_assert_int_eq(ps_uarch_parse(NULL, yaml, n, NULL, &cpu, NULL), expected);
    return err;
}

START_TEST(gives_the_place_and_the_cause)
{
    const bad_file *bad = &bad_files[_i];
    ps_error err = refusal(bad->yaml, strlen(bad->yaml), PS_E_PARSE);
    char place[32];
    snprintf(place, sizeof place, "mine.yaml:%u:%u: ", bad->line, bad->column);
    ck_assert_msg(strstr(err.message, place) == err.message && strstr(err.message, bad->cause),
                  "%s", err.message);
    ck_assert(err.line == bad->line && err.column == bad->column);
}
END_TEST

START_TEST(a_later_format_is_not_blamed_for_its_keys)
{
    const char *yaml = "novelty: 1\nformat: 2\n";
    ck_assert_uint_eq(refusal(yaml, strlen(yaml), PS_E_UNSUPPORTED).line, 2);
}
END_TEST

typedef struct huge_file {
    const char *head, *repeated, *tail; /* `repeated` may print its index */
    uint32_t count;
    const char *cause;
} huge_file;

static const huge_file huge_files[] = {
    {"format: ", "[", "", 200000, "nested"},
    {"format: 1\n", "# a comment of thirty-two bytes\n", "", 1 << 19, "16 MiB"},
    {"format: [", "1,", "1]", 1 << 20, "values"},
    {"format: 1\nextensions: [base]\nports: [", "p%u,", "]", 33, "32 ports"},
    {SMALL_CORE "instructions: [{forms: [nop], compute: ", "p0+", "p0}]", 24, "24 groups"},
    {SMALL_CORE "instructions: [{forms: [nop], compute: ", "5000*p0+", "p0}]", 2, "8191 uops"},
    {SMALL_CORE "instructions:\n", "- {forms: [nop], throughput: %u}\n", "", 65536,
     "65535 timings"},
};

START_TEST(refuses_a_file_past_a_limit)
{
    const huge_file *huge = &huge_files[_i];
    size_t size = 1024 + huge->count * (strlen(huge->repeated) + 8);
    char *yaml = malloc(size);
    size_t n = (size_t)snprintf(yaml, size, "%s", huge->head);
    for (uint32_t i = 0; i < huge->count; i++)
        n += (size_t)snprintf(yaml + n, size - n, huge->repeated, i);
    n += (size_t)snprintf(yaml + n, size - n, "%s", huge->tail);
    ps_error err = refusal(yaml, n, PS_E_LIMIT);
    free(yaml);
    ck_assert_msg(strstr(err.message, huge->cause), "%s", err.message);
}
END_TEST

START_TEST(checks_its_arguments)
{
    ps_uarch *cpu;
    ck_assert_int_eq(ps_uarch_parse(NULL, NULL, 1, NULL, &cpu, NULL), PS_E_ARG);
    ck_assert_int_eq(ps_uarch_parse(NULL, NULL, 0, NULL, &cpu, NULL), PS_E_PARSE);
    ck_assert_int_eq(ps_uarch_parse(NULL, "", 0, NULL, NULL, NULL), PS_E_ARG);
    ps_parse_opts opts = {.size = sizeof opts, .flags = 1};
    ck_assert_int_eq(ps_uarch_parse(NULL, "", 0, &opts, &cpu, NULL), PS_E_UNSUPPORTED);
    ps_uarch_free(NULL);
}
END_TEST

typedef struct budget {
    size_t allowed, live_bytes;
} budget;

static void *budget_alloc(void *user, size_t n, size_t align)
{
    (void)align;
    budget *b = user;
    if (!b->allowed--)
        return NULL;
    b->live_bytes += n;
    return malloc(n);
}

static void budget_release(void *user, void *p, size_t n)
{
    ((budget *)user)->live_bytes -= n;
    free(p);
}

START_TEST(survives_each_allocation_failing)
{
    const char *yaml = ENTRY("compute: 1*p0\n  latencies: {1 to 1: 2}\n  indexed: {slots: 2}");
    size_t allowed = 0;
    for (ps_status status = PS_E_NOMEM; status; allowed++) {
        budget b = {.allowed = allowed};
        ps_allocator allocator = {
            .size = sizeof allocator, .user = &b, .alloc = budget_alloc, .release = budget_release};
        ps_uarch *cpu;
        status = ps_uarch_parse(&allocator, yaml, strlen(yaml), NULL, &cpu, NULL);
        ck_assert_int_eq(status, cpu ? PS_SUCCESS : PS_E_NOMEM);
        ps_uarch_free(cpu);
        ck_assert_uint_eq(b.live_bytes, 0);
    }
    ck_assert_uint_gt(allowed, 10);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("errors");
    TCase *tests = tcase_create("refusals");
    tcase_set_timeout(tests, 60);
    tcase_add_loop_test(tests, gives_the_place_and_the_cause, 0,
                        sizeof bad_files / sizeof bad_files[0]);
    tcase_add_loop_test(tests, refuses_a_file_past_a_limit, 0,
                        sizeof huge_files / sizeof huge_files[0]);
    tcase_add_test(tests, a_later_format_is_not_blamed_for_its_keys);
    tcase_add_test(tests, checks_its_arguments);
    tcase_add_test(tests, survives_each_allocation_failing);
    suite_add_tcase(suite, tests);
    return suite;
}
