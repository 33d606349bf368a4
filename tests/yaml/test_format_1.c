/* The frozen file of format 1 still means what it meant. */
#include "models.h"

static ps_uarch *cpu;

static void load(void)
{
    cpu = parse_file_over(NULL, SOURCE_ROOT "/tests/abi/format-1.yaml");
}

static void unload(void)
{
    ps_uarch_free(cpu);
}

static void assert_group(const psi_timing *timing, uint32_t index, uint32_t role, uint32_t count,
                         uint32_t ports)
{
    ck_assert_uint_lt(index, timing->group_count);
    const psi_uop_group *group = &psi_groups_of(timing)[index];
    ck_assert_uint_eq(group->role, role);
    ck_assert_uint_eq(group->count, count);
    ck_assert_uint_eq(group->ports, ports);
}

START_TEST(description)
{
    ck_assert_str_eq(ps_uarch_name(cpu), "specimen");
    ck_assert_str_eq(ps_uarch_text(cpu, PS_UARCH_TITLE), "A small imaginary core");
    ck_assert_str_eq(ps_uarch_text(cpu, PS_UARCH_ALIASES), "spec specimen-1.0");
    ck_assert_str_eq(ps_uarch_text(cpu, PS_UARCH_OVERLAYS), "");
    ck_assert_str_eq(ps_uarch_text(cpu, PS_UARCH_CHECKED), "never, as it does not exist");
    ck_assert_uint_eq(ps_uarch_issue_width(cpu), 3);
    ck_assert(psi_has_extension(cpu, ps_form_find("addps xmm, xmm")));
    ck_assert(!psi_has_extension(cpu, ps_form_find("vaddps ymm, ymm, ymm")));
}
END_TEST

START_TEST(resources)
{
    static const ps_resource last[] = {{PS_RESOURCE_PORT, PS_NO_INDEX, "br0"},
                                       {PS_RESOURCE_DIVIDER, 0, "divider"},
                                       {PS_RESOURCE_LOAD_DATA, 3, "data"},
                                       {PS_RESOURCE_SERIAL, PS_NO_INDEX, "serial"}};
    ps_resource resource;
    ck_assert_uint_eq(ps_uarch_resource_count(cpu), 10);
    for (uint32_t i = 0; i < 4; i++) {
        ck_assert_int_eq(ps_uarch_resource(cpu, 6 + i, &resource, sizeof resource), PS_SUCCESS);
        ck_assert_mem_eq(&resource, &last[i], sizeof resource);
    }
    ck_assert_int_eq(ps_uarch_resource(cpu, 10, &resource, sizeof resource), PS_E_ARG);
}
END_TEST

START_TEST(uops)
{
    const psi_timing *add = timing_of(cpu, "add m64, r64");
    assert_group(add, 0, PS_UOP_LOAD, 1, 0x18);
    assert_group(add, 1, PS_UOP_COMPUTE, 1, 0x07);
    assert_group(add, 2, PS_UOP_STORE_ADDRESS, 1, 0x18);
    assert_group(add, 3, PS_UOP_STORE_DATA, 1, 0x20);
    assert_group(psi_follow(&add->indexed), 2, PS_UOP_STORE_ADDRESS, 1, 0x10);
    assert_group(timing_of(cpu, "jne rel8"), 0, PS_UOP_COMPUTE, 1, 0x44);
    assert_group(timing_of(cpu, "sub r64, r64"), 0, PS_UOP_COMPUTE, 1, 0x04);

    const psi_timing *divide = timing_of(cpu, "div r64");
    assert_group(divide, 1, PS_UOP_COMPUTE, 9, 0x07);
    ck_assert_uint_eq(divide->uops, 10);
    ck_assert_uint_eq(divide->busy, 1250);
    ck_assert_uint_eq(divide->unit, 7);
}
END_TEST

START_TEST(latencies)
{
    const psi_timing *divide = timing_of(cpu, "div r64");
    const uint32_t rax = PSI_END_IMPLICIT, rdx = PSI_END_IMPLICIT + 2;
    const uint32_t st0 = PSI_END_IMPLICIT + PSI_LOC_X87;
    ck_assert_uint_eq(psi_latency_between(divide, rax, rax), 20);
    ck_assert_uint_eq(psi_latency_between(divide, rax, rdx), 22);
    ck_assert_uint_eq(psi_latency_between(divide, 0, rax), 18);
    ck_assert_uint_eq(psi_latency_between(divide, 0, PSI_END_FLAGS), PSI_NO_DEPENDENCY);
    ck_assert_uint_eq(psi_latency_between(timing_of(cpu, "fabs"), st0, st0), 2);
    ck_assert_uint_eq(
        psi_latency_between(timing_of(cpu, "vaddps zmm{k}, zmm, zmm"), PSI_END_MASK, 0), 6);
}
END_TEST

START_TEST(front_end)
{
    const psi_timing *add = timing_of(cpu, "add m64, r64");
    const psi_timing *indexed = psi_follow(&add->indexed);
    ck_assert(add->slots == 2 && add->decoded == 2 && indexed->slots == 3 && indexed->decoded == 2);
    ck_assert(add->flags == PSI_TIMING_COMPLEX_DECODER && add->decoders_left == 2);
    const psi_timing *divide = timing_of(cpu, "div r64");
    ck_assert(divide->slots == 10 && divide->decoded == 3 && divide->microcode == 7);
    ck_assert_uint_eq(timing_of(cpu, "add r64, r64")->fuses, 1 << 4 | 1 << 5);
    ck_assert_uint_eq(timing_of(cpu, "test r64, r64")->fuses, 0xffff);
    ck_assert_uint_eq(timing_of(cpu, "sub r64, r64")->fuses, 0);
}
END_TEST

START_TEST(marks)
{
    const psi_timing *zeroing = psi_follow(&timing_of(cpu, "xor r32, r32")->same_reg);
    ck_assert(zeroing->flags == PSI_TIMING_IDIOM && zeroing->uops == 0 && zeroing->latency == 0);
    ck_assert_uint_eq(timing_of(cpu, "mov r64, r64")->flags, PSI_TIMING_ELIMINABLE);
    ck_assert_uint_eq(timing_of(cpu, "popcnt r64, r64")->flags, PSI_TIMING_FALSE_DEPENDENCY);
    ck_assert_uint_eq(timing_of(cpu, "add r64, r64")->throughput, 33);
    ck_assert_uint_eq(timing_of(cpu, "add r64, r64")->derived, 0);
    ck_assert_uint_eq(timing_of(cpu, "mov r64, r64")->derived, PS_DERIVED_FRONT_END);
    ck_assert_uint_eq(timing_of(cpu, "test r64, r64")->derived, 0xf);
    ck_assert_uint_eq(timing_of(cpu, "div r64")->derived, 0xf);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("format 1");
    TCase *tests = tcase_create("frozen file");
    tcase_add_checked_fixture(tests, load, unload);
    tcase_add_test(tests, description);
    tcase_add_test(tests, resources);
    tcase_add_test(tests, uops);
    tcase_add_test(tests, latencies);
    tcase_add_test(tests, front_end);
    tcase_add_test(tests, marks);
    suite_add_tcase(suite, tests);
    return suite;
}
