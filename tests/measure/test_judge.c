/* samples/ holds what --samples wrote on a Zen 3 virtual machine, three processes a file, for a
 * loop of 18 `cmp rax, rbx` and `dec r15; jnz`: 19 operations for 4 ALUs. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "measure/judge.h"
#include "support/suite.h"

static const double TRUE_CYCLES = 19.0 / 4;
static const quiet_core ZEN3 = {.nops_per_cycle = 6, .tight_loop_cycles = 1};

static double next_field(char **text)
{
    return strtod(*text + 1, text);
}

static probe read_probe(char **text)
{
    probe read;
    read.add = next_field(text);
    read.nop = next_field(text);
    read.tight_loop = next_field(text);
    return read;
}

static void add_recording(evidence *gathered, const quiet_core *core, const char *name)
{
    char path[4096], line[256];
    snprintf(path, sizeof path, "%s/%s.csv", SAMPLE_FOLDER, name);
    FILE *file = fopen(path, "r");
    ck_assert_msg(file && fgets(line, sizeof line, file), "cannot read %s", path);
    series taken = {0};
    while (fgets(line, sizeof line, file)) {
        char *text;
        if (strtol(line, &text, 10) == 0 && taken.count) {
            judge_add(gathered, core, &taken);
            taken.count = 0;
        }
        sample *one = &taken.samples[taken.count++];
        one->before = read_probe(&text);
        one->block = next_field(&text);
        one->after = read_probe(&text);
    }
    judge_add(gathered, core, &taken);
    fclose(file);
}

static verdict judge_recording(const quiet_core *core, const char *name)
{
    evidence gathered = {0};
    add_recording(&gathered, core, name);
    return judge_decide(&gathered);
}

/* A quiet process on a clock with `tick` ticks a cycle. */
static series steady(double cycles, double tick)
{
    series taken = {.count = SERIES_LIMIT};
    probe calm = {tick, tick / 6, tick};
    for (unsigned i = 0; i < SERIES_LIMIT; i++)
        taken.samples[i] = (sample){calm, calm, cycles * tick};
    return taken;
}

static verdict judge_figures(const double *figures, unsigned count)
{
    evidence gathered = {0};
    for (unsigned i = 0; i < count; i++) {
        series taken = steady(figures[i], 0.8);
        judge_add(&gathered, &ZEN3, &taken);
    }
    return judge_decide(&gathered);
}

static verdict judge_thrice(const quiet_core *core, const series *taken)
{
    evidence gathered = {0};
    for (unsigned i = 0; i < 3; i++)
        judge_add(&gathered, core, taken);
    return judge_decide(&gathered);
}

START_TEST(quiet_samples_give_the_true_figure)
{
    /* In most of the mixed samples another thread ran, so their plain median is far too high. */
    verdict found = judge_recording(&ZEN3, _i ? "mixed" : "quiet");
    ck_assert_int_eq(found.ruling, RULING_AGREED);
    ck_assert_double_eq_tol(found.cycles, TRUE_CYCLES, 0.01 * TRUE_CYCLES);
    ck_assert(found.low <= found.cycles && found.cycles <= found.high);
    ck_assert_uint_eq(found.samples, 96);
    ck_assert(_i ? found.quiet_samples < 48 : found.quiet_samples > 72);
}
END_TEST

START_TEST(a_shared_core_gives_no_figure)
{
    /* In the second file the nops ran at full width, and only the empty loop was slow. */
    verdict found = judge_recording(&ZEN3, _i ? "front-end-shared" : "shared");
    ck_assert_int_eq(found.ruling, RULING_NEVER_QUIET);
    ck_assert_double_eq(found.cycles, 0);
    ck_assert_uint_eq(found.samples, 96);
}
END_TEST

START_TEST(busy_processes_do_not_move_the_figure)
{
    evidence gathered = {0};
    add_recording(&gathered, &ZEN3, "shared");
    add_recording(&gathered, &ZEN3, "quiet");
    add_recording(&gathered, &ZEN3, "front-end-shared");
    ck_assert_double_eq_tol(judge_decide(&gathered).cycles, TRUE_CYCLES, 0.01 * TRUE_CYCLES);
}
END_TEST

START_TEST(a_wider_core_would_not_be_quiet_at_this_rate)
{
    const quiet_core wider = {.nops_per_cycle = 8, .tight_loop_cycles = 1};
    ck_assert_int_eq(judge_recording(&wider, "quiet").ruling, RULING_NEVER_QUIET);
}
END_TEST

START_TEST(processes_must_agree)
{
    static const double figures[] = {4, 5, 6, 5.02, 5.04};
    ck_assert_int_eq(judge_figures(figures + 3, 2).ruling, RULING_NEVER_QUIET);
    verdict split = judge_figures(figures, 4);
    ck_assert_int_eq(split.ruling, RULING_DISAGREEMENT);
    ck_assert_double_eq(split.cycles, 0);
    ck_assert_double_eq_tol(split.low, 4, 1e-9);
    ck_assert_double_eq_tol(split.high, 6, 1e-9);
    ck_assert_double_eq_tol(judge_figures(figures, 5).cycles, 5.02, 1e-9);
}
END_TEST

START_TEST(half_is_no_majority)
{
    static const double figures[] = {4, 4, 4, 6, 6, 6};
    ck_assert_int_eq(judge_figures(figures, 6).ruling, RULING_DISAGREEMENT);
}
END_TEST

START_TEST(interrupts_are_outvoted)
{
    series taken = steady(3, 0.8);
    taken.samples[4].block = 900;
    taken.samples[5].block = -900;
    taken.samples[6].block = NAN;
    ck_assert_double_eq_tol(judge_thrice(&ZEN3, &taken).cycles, 3, 1e-9);
}
END_TEST

START_TEST(a_change_of_frequency_spoils_the_sample)
{
    series taken = steady(3, 0.8);
    for (unsigned i = 0; i < SERIES_LIMIT; i++)
        taken.samples[i].after.add = 0.85;
    ck_assert_uint_eq(judge_thrice(&ZEN3, &taken).quiet_samples, 0);
}
END_TEST

START_TEST(a_cycle_counter_must_count_cycles)
{
    const quiet_core counted = {6, 1, true};
    series right = steady(3, 1), wrong = steady(3, 0.8);
    ck_assert_double_eq_tol(judge_thrice(&counted, &right).cycles, 3, 1e-9);
    ck_assert_int_eq(judge_thrice(&counted, &wrong).ruling, RULING_NEVER_QUIET);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("judge");
    TCase *all = tcase_create("all");
    tcase_add_loop_test(all, quiet_samples_give_the_true_figure, 0, 2);
    tcase_add_loop_test(all, a_shared_core_gives_no_figure, 0, 2);
    tcase_add_test(all, busy_processes_do_not_move_the_figure);
    tcase_add_test(all, a_wider_core_would_not_be_quiet_at_this_rate);
    tcase_add_test(all, processes_must_agree);
    tcase_add_test(all, half_is_no_majority);
    tcase_add_test(all, interrupts_are_outvoted);
    tcase_add_test(all, a_change_of_frequency_spoils_the_sample);
    tcase_add_test(all, a_cycle_counter_must_count_cycles);
    suite_add_tcase(suite, all);
    return suite;
}
