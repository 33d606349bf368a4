/* Finding cores and overlays, in tables made from data/ here with `parent` left out. */
#include <string.h>

#include <portsim/core.h>

#include "support/suite.h"

static ps_cost cost_of_nop(const char *cpu)
{
    ps_cost cost;
    ck_assert_int_eq(
        ps_form_cost(ps_uarch_find(cpu), ps_form_find("nop"), &cost, sizeof cost, NULL),
        PS_SUCCESS);
    return cost;
}

START_TEST(a_base_need_not_be_shipped)
{
    ck_assert_uint_eq(ps_uarch_count(), 1);
    ck_assert_ptr_null(ps_uarch_at(1));
    ck_assert_ptr_null(ps_uarch_find("parent"));
    ck_assert_uint_eq(cost_of_nop("child").uops, 1);
}
END_TEST

START_TEST(names_ignore_case)
{
    ck_assert_ptr_eq(ps_uarch_find("CHILD"), ps_uarch_at(0));
    ck_assert_ptr_eq(ps_uarch_find("kid"), ps_uarch_at(0));
    ck_assert_str_eq(ps_uarch_name(ps_uarch_find("Kid+WIDE")), "child+wide");
    ck_assert_str_eq(ps_uarch_text(ps_uarch_find("kid+wide"), PS_UARCH_TITLE), "Child, wider");
}
END_TEST

START_TEST(overlays_combine_in_any_order)
{
    ck_assert_str_eq(ps_uarch_text(ps_uarch_at(0), PS_UARCH_OVERLAYS), "wide alone slow");
    ck_assert_ptr_eq(ps_uarch_find("child+slow+wide"), ps_uarch_find("child+wide+slow"));
    ck_assert_uint_eq(ps_uarch_issue_width(ps_uarch_find("child+slow+wide")), 8);
    ck_assert_uint_eq(ps_uarch_issue_width(ps_uarch_find("child+slow")), 2);
    ck_assert_double_eq(cost_of_nop("child+slow+wide").throughput, 5);
    ck_assert_double_eq(cost_of_nop("child+wide").throughput, 1);
}
END_TEST

START_TEST(an_overlay_may_add_a_unit)
{
    ck_assert_uint_eq(ps_uarch_resource_count(ps_uarch_find("child")), 2);
    ck_assert_uint_eq(ps_uarch_resource_count(ps_uarch_find("child+alone")), 3);
    ck_assert_uint_eq(cost_of_nop("child+alone").busy_unit, 2);
}
END_TEST

static const char *const failures[][2] = {
    {"chld", "unknown CPU `chld`; the nearest name is `child`"},
    {"chil", "unknown CPU `chil`"},
    {"", "unknown CPU ``"},
    {"+wide", "unknown CPU ``"},
    {"a-name-of-more-than-thirty-two-characters", "unknown CPU"},
    {"child+wid", "child has no overlay `wid`; it has wide alone slow"},
    {"child+", "no overlay ``"},
    {"child+alone+slow", "`alone+slow` cannot be combined"},
    {"child+wide+alone", "cannot be combined"}};

START_TEST(explains_a_failure)
{
    const ps_uarch *cpu = ps_uarch_at(0);
    ps_error err;
    ck_assert_int_eq(ps_uarch_lookup(failures[_i][0], &cpu, &err), PS_E_NOT_FOUND);
    ck_assert_ptr_null(cpu);
    ck_assert_msg(strstr(err.message, failures[_i][1]), "%s", err.message);
}
END_TEST

START_TEST(a_host_whose_core_was_left_out_gets_no_other)
{
    ps_cpuid skylake = {.size = sizeof skylake, .signature = 0x506e3};
    memcpy(skylake.vendor, "GenuineIntel", sizeof skylake.vendor);
    const ps_uarch *cpu;
    ps_error err;
    ck_assert_int_eq(ps_uarch_from_cpuid(&skylake, &cpu, &err), PS_E_NOT_FOUND);
    ck_assert_str_eq(err.message, "this CPU is skylake, which this build leaves out");
}
END_TEST

START_TEST(null_is_harmless)
{
    const ps_uarch *cpu;
    ck_assert_int_eq(ps_uarch_lookup(NULL, &cpu, NULL), PS_E_ARG);
    ck_assert_int_eq(ps_uarch_lookup("child", NULL, NULL), PS_E_ARG);
    ck_assert(!ps_uarch_find(NULL) && !ps_uarch_name(NULL) && !ps_uarch_text(NULL, 0));
    ck_assert(!ps_uarch_issue_width(NULL) && !ps_uarch_resource_count(NULL));
    ck_assert_ptr_null(ps_uarch_text(ps_uarch_at(0), 99));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("cores");
    TCase *tests = tcase_create("lookup");
    tcase_add_test(tests, a_base_need_not_be_shipped);
    tcase_add_test(tests, names_ignore_case);
    tcase_add_test(tests, overlays_combine_in_any_order);
    tcase_add_test(tests, an_overlay_may_add_a_unit);
    tcase_add_loop_test(tests, explains_a_failure, 0, sizeof failures / sizeof failures[0]);
    tcase_add_test(tests, a_host_whose_core_was_left_out_gets_no_other);
    tcase_add_test(tests, null_is_harmless);
    suite_add_tcase(suite, tests);
    return suite;
}
