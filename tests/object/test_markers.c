#include <string.h>

#include <portsim/object.h>

#include "support/suite.h"

#define START "\xbb\x6f\0\0\0\x64\x67\x90"
#define END "\xbb\xde\0\0\0\x64\x67\x90"
#define MSVC_START "\x65\xc6\x04\x25\x6f\0\0\0\x6f"
#define MSVC_END "\x65\xc6\x04\x25\xde\0\0\0\xde"
#define UD2 "\x0f\x0b"
#define ADD "\x48\x01\xc3"
#define FIND(bytes, span, err) ps_find_marked(bytes, sizeof(bytes) - 1, span, err)

START_TEST(finds_each_form_in_turn)
{
    static const char bytes[] =
        START ADD END UD2 START ADD ADD END UD2 MSVC_START ADD MSVC_END START END;
    static const ps_span expected[] = {{8, 3}, {29, 6}, {54, 3}, {74, 0}};
    ps_span span = {0};
    for (size_t i = 0; i < sizeof expected / sizeof *expected; i++) {
        ck_assert_int_eq(FIND(bytes, &span, NULL), PS_SUCCESS);
        ck_assert_mem_eq(&span, &expected[i], sizeof span);
    }
    ck_assert_int_eq(FIND(bytes, &span, NULL), PS_E_NOT_FOUND);
}
END_TEST

START_TEST(says_which_marker_is_missing)
{
    ps_error err;
    ck_assert_int_eq(FIND(ADD, &(ps_span){0}, &err), PS_E_NOT_FOUND);
    ck_assert_str_eq(err.message, "no IACA start marker was found");
    ck_assert_int_eq(FIND(ADD START ADD, &(ps_span){0}, &err), PS_E_PARSE);
    ck_assert_str_eq(err.message, "the IACA start marker at offset 0x3 has no end marker after it");
    ck_assert_uint_eq(err.offset, 3);
    ck_assert_int_eq(FIND(ADD MSVC_END, &(ps_span){0}, &err), PS_E_PARSE);
    ck_assert_ptr_nonnull(strstr(err.message, "end marker at offset 0x3 has no start marker"));
    ck_assert_int_eq(FIND(START ADD START END, &(ps_span){0}, &err), PS_E_PARSE);
    ck_assert_ptr_nonnull(strstr(err.message, "before the next start marker"));
}
END_TEST

START_TEST(refuses_bad_arguments)
{
    ck_assert_int_eq(FIND(ADD, NULL, NULL), PS_E_ARG);
    ck_assert_int_eq(FIND(ADD, &((ps_span){2, 2}), NULL), PS_E_ARG);
    ck_assert_int_eq(ps_find_marked(NULL, 0, &(ps_span){0}, NULL), PS_E_NOT_FOUND);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("markers");
    TCase *cases = tcase_create("markers");
    tcase_add_test(cases, finds_each_form_in_turn);
    tcase_add_test(cases, says_which_marker_is_missing);
    tcase_add_test(cases, refuses_bad_arguments);
    suite_add_tcase(suite, cases);
    return suite;
}
