/* Host detection, on the CPUID signatures of real chips. */
#include <string.h>

#include <portsim/host.h>

#include "builtin/tables.h"
#include "support/suite.h"

#define INTEL "GenuineIntel"
#define AMD "AuthenticAMD"

typedef struct chip {
    const char *vendor;
    uint32_t signature, core_type;
    const char *expected;
} chip;

static const chip known[] = {{INTEL, 0x106a5, 0, "nehalem"},              /* Core i7-920 */
                             {INTEL, 0x206c2, 0, "westmere"},             /* Xeon X5650 */
                             {INTEL, 0x206a7, 0, "sandybridge"},          /* Core i7-2600 */
                             {INTEL, 0x306a9, 0, "ivybridge"},            /* Core i7-3770 */
                             {INTEL, 0x306c3, 0, "haswell"},              /* Core i7-4770 */
                             {INTEL, 0x406f1, 0, "broadwell"},            /* Xeon E5 v4 */
                             {INTEL, 0x506e3, 0, "skylake"},              /* Core i7-6700 */
                             {INTEL, 0x906ea, 0, "skylake"},              /* Core i7-8700 */
                             {INTEL, 0x50654, 0, "skylake-x"},            /* Xeon 8180 */
                             {INTEL, 0x50657, 0, "cascadelake"},          /* Xeon 8280 */
                             {INTEL, 0x706e5, 0, "icelake"},              /* Core i7-1065G7 */
                             {INTEL, 0x606a6, 0, "icelake-server"},       /* Xeon 8380 */
                             {INTEL, 0x806c1, 0, "tigerlake"},            /* Core i7-1165G7 */
                             {INTEL, 0xa0671, 0, "rocketlake"},           /* Core i9-11900 */
                             {INTEL, 0x90672, 0x40000001, "alderlake-p"}, /* Core i9-12900 */
                             {INTEL, 0x90672, 0x20000001, "alderlake-e"},
                             {INTEL, 0x90675, 0, "alderlake-p"},           /* Core i5-12400 */
                             {INTEL, 0xb0671, 0x20000001, "alderlake-e"},  /* Core i9-13900 */
                             {INTEL, 0xb06e0, 0, "alderlake-e"},           /* N100 */
                             {INTEL, 0x806f8, 0, "sapphirerapids"},        /* Xeon 8480 */
                             {INTEL, 0xc06f2, 0, "emeraldrapids"},         /* Xeon 8592 */
                             {INTEL, 0xa06a4, 0x40000002, "meteorlake-p"}, /* Core Ultra 7 155H */
                             {INTEL, 0xc0662, 0x40000003, "arrowlake-p"},  /* Core Ultra 9 285K */
                             {INTEL, 0xc0662, 0x20000003, "arrowlake-e"},
                             {AMD, 0x800f11, 0, "zen1"},  /* Ryzen 7 1800X */
                             {AMD, 0x830f10, 0, "zen2"},  /* EPYC Rome */
                             {AMD, 0xa00f11, 0, "zen3"},  /* EPYC Milan */
                             {AMD, 0xa40f41, 0, "zen3"},  /* Ryzen 7 7735U */
                             {AMD, 0xa10f11, 0, "zen4"},  /* EPYC Genoa */
                             {AMD, 0xa60f12, 0, "zen4"},  /* Ryzen 9 7950X */
                             {AMD, 0xb40f40, 0, "zen5"}}; /* Ryzen 9 9950X */

static const chip unknown[] = {
    {INTEL, 0x10676, 0, "(GenuineIntel, family 0x6, model 0x17, stepping 6)"}, /* Penryn */
    {INTEL, 0xa06a4, 0x20000002, "model 0xaa, stepping 4, efficiency core"},   /* Crestmont */
    {INTEL, 0xc0652, 0x20000002, "model 0xc5, stepping 2, efficiency core"},   /* Crestmont */
    {AMD, 0x600f20, 0, "(AuthenticAMD, family 0x15, model 0x2, stepping 0)"},  /* Piledriver */
    {"CentaurHauls", 0x306c3, 0, "CentaurHauls"}}; /* Haswell's numbers, from another vendor */

static ps_status identify(const chip *c, const ps_uarch **cpu, ps_error *err)
{
    ps_cpuid cpuid = {.size = sizeof cpuid, .signature = c->signature, .core_type = c->core_type};
    memcpy(cpuid.vendor, c->vendor, sizeof cpuid.vendor);
    return ps_uarch_from_cpuid(&cpuid, cpu, err);
}

START_TEST(a_known_chip_gets_its_core)
{
    const ps_uarch *cpu;
    ps_error err = {0};
    ck_assert_msg(!identify(&known[_i], &cpu, &err), "%s", err.message);
    ck_assert_str_eq(ps_uarch_name(cpu), known[_i].expected);
}
END_TEST

START_TEST(an_unknown_chip_gets_no_substitute)
{
    const ps_uarch *cpu;
    ps_error err;
    ck_assert_int_eq(identify(&unknown[_i], &cpu, &err), PS_E_NOT_FOUND);
    ck_assert_ptr_null(cpu);
    ck_assert_msg(strstr(err.message, unknown[_i].expected), "%s", err.message);
}
END_TEST

START_TEST(every_host_names_a_core)
{
    const psi_host *hosts = psi_follow(&psi_builtin_directory()->hosts);
    for (uint32_t i = 0; i < psi_builtin_directory()->host_count; i++)
        ck_assert_pstr_eq(ps_uarch_name(ps_uarch_find(hosts[i].core)), hosts[i].core);
}
END_TEST

/* The compiler's run-time library reads CPUID by itself. */
START_TEST(this_machine_is_what_the_compiler_says)
{
    const ps_uarch *cpu;
    ps_error err;
    ps_status status = ps_uarch_host(&cpu, &err);
#if defined(__GNUC__) && (defined(__x86_64__) || defined(__i386__))
    ck_assert_int_eq(status, cpu ? PS_SUCCESS : PS_E_NOT_FOUND);
    const char *text = cpu ? ps_uarch_text(cpu, PS_UARCH_TITLE) : err.message;
    ck_assert_int_eq(!strstr(text, "AMD"), !__builtin_cpu_is("amd"));
    ck_assert_int_eq(!strstr(text, "Intel"), !__builtin_cpu_is("intel"));
    ck_assert(cpu || !__builtin_cpu_is("amdfam17h"));
#else
    ck_assert_int_eq(status, PS_E_UNSUPPORTED);
#endif
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("host");
    TCase *tests = tcase_create("cpuid");
    tcase_add_loop_test(tests, a_known_chip_gets_its_core, 0, sizeof known / sizeof known[0]);
    tcase_add_loop_test(tests, an_unknown_chip_gets_no_substitute, 0,
                        sizeof unknown / sizeof unknown[0]);
    tcase_add_test(tests, every_host_names_a_core);
    tcase_add_test(tests, this_machine_is_what_the_compiler_says);
    suite_add_tcase(suite, tests);
    return suite;
}
