/* The library's own printf, against the C library's. */
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "base/writer.h"
#include "support/suite.h"

#define AS_PRINTF(...)                                                                             \
    do {                                                                                           \
        char ours[80];                                                                             \
        char theirs[80];                                                                           \
        ck_assert_int_eq(psi_format(ours, sizeof ours, __VA_ARGS__),                               \
                         snprintf(theirs, sizeof theirs, __VA_ARGS__));                            \
        ck_assert_str_eq(ours, theirs);                                                            \
    } while (0)

START_TEST(integers)
{
    AS_PRINTF("%d %d %d %u", 0, INT_MIN, INT_MAX, UINT_MAX);
    AS_PRINTF("%lld %llu %llx", LLONG_MIN, ULLONG_MAX, ULLONG_MAX);
    AS_PRINTF("%zu %zx %x", SIZE_MAX, (size_t)255, 0U);
    AS_PRINTF("[%5d] [%-5d] [%05d] [%02x] [%2d]", -42, -42, -42, 10U, 12345);
    AS_PRINTF("[%*d] [%*d]", 4, 7, -4, 7);
}
END_TEST

START_TEST(text)
{
    const char unterminated[] = {'a', 'b', 'c'};
    AS_PRINTF("100%% %c%s%s", 'x', "", "yz");
    AS_PRINTF("[%6s] [%-6s] [%.2s] [%3c]", "abc", "abc", "abc", 'x');
    AS_PRINTF("[%.*s] [%.*s] [%.*s]", 3, unterminated, 0, "abc", -1, "abc");
}
END_TEST

START_TEST(fractions)
{
    AS_PRINTF("%f %.0f %.2f %.2f %.4f", 1.0 / 3, 2.6, 0.999, -12.344, 0.0);
    AS_PRINTF("[%7.2f] [%-7.2f] [%07.2f] [%.*f]", 3.14159, 3.14159, -3.14159, 3, 1e9);
    char out[40];
    psi_format(out, sizeof out, "%.2f %.2f %.0f %.1f", 0.125, 1.005, 2.5, -0.25);
    ck_assert_str_eq(out, "0.13 1.01 3 -0.3");
}
END_TEST

START_TEST(a_string_is_cut_to_fit)
{
    char out[] = "#######";
    ck_assert_uint_eq(psi_format(NULL, 0, "%d", 12345), 5);
    ck_assert_uint_eq(psi_format(out, 0, "%d", 12345), 5);
    ck_assert_str_eq(out, "#######");
    ck_assert_uint_eq(psi_format(out, 4, "%d", 12345), 5);
    ck_assert_mem_eq(out, "123\0###", sizeof out);
    ck_assert_uint_eq(psi_format(out, 1, "%d", 12345), 5);
    ck_assert_str_eq(out, "");
}
END_TEST

typedef struct sink {
    char text[32];
    size_t used;
    int calls, refuses_at;
} sink;

static int collect(void *user, const char *data, size_t n)
{
    sink *s = user;
    if (++s->calls == s->refuses_at)
        return 1;
    memcpy(s->text + s->used, data, n);
    s->used += n;
    return 0;
}

/* Returns whether the writer failed. */
static bool write_in_fours(sink *s)
{
    char buffer[4];
    psi_writer w = psi_writer_to_callback(collect, s, buffer, sizeof buffer);
    psi_puts(&w, "abcdefghi");
    psi_repeat(&w, '-', 3);
    psi_print(&w, "%d", 42);
    ck_assert_uint_eq(psi_writer_finish(&w), 14);
    return w.failed;
}

START_TEST(a_callback_gets_everything_until_it_refuses)
{
    sink all = {0};
    ck_assert(!write_in_fours(&all));
    ck_assert_str_eq(all.text, "abcdefghi---42");
    sink some = {.refuses_at = 2};
    ck_assert(write_in_fours(&some));
    ck_assert_str_eq(some.text, "abcd");
    ck_assert_int_eq(some.calls, 2);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("writer");
    TCase *tests = tcase_create("writer");
    tcase_set_timeout(tests, 60);
    tcase_add_test(tests, integers);
    tcase_add_test(tests, text);
    tcase_add_test(tests, fractions);
    tcase_add_test(tests, a_string_is_cut_to_fit);
    tcase_add_test(tests, a_callback_gets_everything_until_it_refuses);
    suite_add_tcase(suite, tests);
    return suite;
}
