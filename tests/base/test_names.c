#include <string.h>

#include "base/names.h"
#include "base/words.h"
#include "support/suite.h"

#define TEXT(literal) literal, sizeof(literal) - 1

START_TEST(only_ascii_letters_lose_their_case)
{
    ck_assert(psi_same_name(TEXT("SkyLake-X"), TEXT("skylake-x")));
    ck_assert(psi_same_name("zen3+overlay", 4, TEXT("ZEN3")));
    ck_assert(!psi_same_name(TEXT("zen"), TEXT("zen3")));
    ck_assert(!psi_same_name(TEXT("["), TEXT("{")));
    ck_assert(!psi_same_name(TEXT("@"), TEXT("`")));
    ck_assert(!psi_same_name(TEXT("\xc4"), TEXT("\xe4")));
}
END_TEST

START_TEST(distance_counts_edits)
{
    ck_assert_uint_eq(psi_name_distance(TEXT("kitten"), TEXT("sitting")), 3);
    ck_assert_uint_eq(psi_name_distance(TEXT("sitting"), TEXT("kitten")), 3);
    ck_assert_uint_eq(psi_name_distance(TEXT("HASWELL"), TEXT("haswell")), 0);
    ck_assert_uint_eq(psi_name_distance(TEXT(""), TEXT("zen")), 3);
    ck_assert_uint_eq(psi_name_distance(TEXT("zen"), TEXT("")), 3);
}
END_TEST

START_TEST(a_long_name_is_no_exact_match)
{
    char name[1000];
    memset(name, 'a', sizeof name);
    ck_assert_uint_gt(psi_name_distance(name, sizeof name, name, 64), 0);
    ck_assert_uint_gt(psi_name_distance(name, 64, name, sizeof name), 0);
}
END_TEST

START_TEST(lists_of_words)
{
    const char *words = "sse sse2 avx512f avx";
    ck_assert_int_eq(psi_word_length(words), 3);
    ck_assert_ptr_eq(psi_next_word(words), words + 4);
    ck_assert_str_eq(psi_next_word("avx"), "");
    ck_assert_uint_eq(psi_word_index(words, TEXT("AVX")), 3);
    ck_assert_uint_eq(psi_word_index(words, TEXT("ss")), PS_NO_INDEX);
    ck_assert_uint_eq(psi_word_index("", TEXT("sse")), PS_NO_INDEX);
    ck_assert_ptr_eq(psi_nearest_word(words, TEXT("avx512")), words + 9);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("names");
    TCase *tests = tcase_create("names");
    tcase_set_timeout(tests, 60);
    tcase_add_test(tests, only_ascii_letters_lose_their_case);
    tcase_add_test(tests, distance_counts_edits);
    tcase_add_test(tests, a_long_name_is_no_exact_match);
    tcase_add_test(tests, lists_of_words);
    suite_add_tcase(suite, tests);
    return suite;
}
