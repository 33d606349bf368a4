/* The files in data/, parsed at run time, equal the tables that the build made of them. */
#include <dirent.h>
#include <stdio.h>
#include <string.h>

#include "models.h"

enum {
    PATH_SIZE = 1024
};

static void assert_same_model(const ps_uarch *parsed, const ps_uarch *built)
{
    ck_assert_msg(built, "%s is missing from data/meson.build", ps_uarch_name(parsed));
    assert_same_figures(parsed, built);
    ck_assert_str_eq(ps_uarch_name(parsed), ps_uarch_name(built));
    for (uint32_t what = 0; what < PSI_UARCH_TEXTS; what++)
        if (what != PS_UARCH_OVERLAYS)
            ck_assert_str_eq(ps_uarch_text(parsed, what), ps_uarch_text(built, what));
}

static uint32_t for_each_file(const char *folder, void (*check)(const char *path))
{
    DIR *dir = opendir(folder);
    ck_assert_msg(dir, "cannot open %s", folder);
    uint32_t count = 0;
    for (const struct dirent *entry; (entry = readdir(dir)) != NULL;) {
        const char *suffix = strrchr(entry->d_name, '.');
        if (!suffix || strcmp(suffix, ".yaml") != 0)
            continue;
        char path[PATH_SIZE];
        snprintf(path, sizeof path, "%s/%s", folder, entry->d_name);
        check(path);
        count++;
    }
    closedir(dir);
    return count;
}

static void check_core(const char *path)
{
    ps_uarch *cpu = parse_file_over(NULL, path);
    assert_same_model(cpu, ps_uarch_find(ps_uarch_name(cpu)));
    ps_uarch_free(cpu);
}

START_TEST(cores)
{
    ck_assert_uint_eq(for_each_file(SOURCE_ROOT "/data/uarch", check_core), ps_uarch_count());
}
END_TEST

static void check_overlay(const char *path)
{
    uint32_t applied = 0;
    for (uint32_t i = 0; i < ps_uarch_count(); i++) {
        ps_uarch *cpu = try_file_over(ps_uarch_at(i), path, NULL);
        if (!cpu)
            continue;
        assert_same_model(cpu, ps_uarch_find(ps_uarch_name(cpu)));
        ps_uarch_free(cpu);
        applied++;
    }
    ck_assert_msg(applied, "%s applies to no core", path);
}

START_TEST(overlays)
{
    ck_assert_uint_gt(for_each_file(SOURCE_ROOT "/data/overlays", check_overlay), 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("data files");
    TCase *tests = tcase_create("parsed and built in");
    tcase_set_timeout(tests, 120);
    tcase_add_test(tests, cores);
    tcase_add_test(tests, overlays);
    suite_add_tcase(suite, tests);
    return suite;
}
