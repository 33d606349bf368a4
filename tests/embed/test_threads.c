/* Threads that share whatever is const agree with one that works alone. Run it under TSan too. */
#include <pthread.h>
#include <string.h>

#include <portsim/portsim.h>

#include "support/suite.h"
#include "transcript.h"

enum {
    THREADS = 8,
    ROUNDS = 3
};

static const char overlay[] = "format: 1\ninstructions: [{forms: ['add r64, r64'], latency: 2}]\n";
static const uint8_t loop[] = {0x48, 0x03, 0x07, 0x48, 0x89, 0x07, 0x48, 0xff, 0xc9, 0x75, 0xf5};

typedef struct worker {
    const ps_uarch *cpu;
    const ps_block *block;
    const ps_result *shared_result;
    pthread_t thread;
    uint64_t digest;
    int failed;
} worker;

/* What a thread does on objects of its own, where Capstone and libyaml take part. */
static int work_apart(worker *w, ps_result *result)
{
    ps_parse_opts opts = {.size = sizeof opts, .base = w->cpu};
    ps_uarch *cpu = NULL;
    ps_block *block = ps_block_new(NULL);
    int failed = ps_block_load(block, loop, sizeof loop, NULL, NULL) ||
                 ps_uarch_parse(NULL, overlay, strlen(overlay), &opts, &cpu, NULL) ||
                 transcribe(cpu, block, result, digest_text, &w->digest, NULL);
    ps_block_free(block);
    ps_uarch_free(cpu);
    return failed;
}

static void *work(void *user)
{
    worker *w = user;
    ps_result *result = ps_result_new(NULL);
    for (int round = 0; !w->failed && round < ROUNDS; round++)
        w->failed = work_apart(w, result) ||
                    transcribe(w->cpu, w->block, result, digest_text, &w->digest, NULL) ||
                    transcribe_result(w->shared_result, digest_text, &w->digest, NULL);
    ps_result_free(result);
    return NULL;
}

static void assert_threads_agree(const ps_uarch *cpu)
{
    choices from = seeded_choices(2);
    ps_block *block = ps_block_new(NULL);
    ps_result *result = ps_result_new(NULL);
    ps_analyze_opts opts = {
        .size = sizeof opts, .engine = PS_ENGINE_SIMULATE, .flags = PS_ANALYZE_TRACE};
    ck_assert_int_eq(choose_block(&from, cpu, 20, block), PS_SUCCESS);
    ck_assert_int_eq(ps_analyze(cpu, block, &opts, result, NULL), PS_SUCCESS);

    worker alone = {.cpu = cpu, .block = block, .shared_result = result};
    worker workers[THREADS];
    for (int i = 0; i < THREADS; i++) {
        workers[i] = alone;
        ck_assert_int_eq(pthread_create(&workers[i].thread, NULL, work, &workers[i]), 0);
    }
    for (int i = 0; i < THREADS; i++)
        ck_assert_int_eq(pthread_join(workers[i].thread, NULL), 0);
    work(&alone); /* last, so that it fills no cache for the others */
    ck_assert(!alone.failed && alone.digest);
    for (int i = 0; i < THREADS; i++)
        ck_assert(!workers[i].failed && workers[i].digest == alone.digest);
    ps_result_free(result);
    ps_block_free(block);
}

START_TEST(on_a_built_in_core)
{
    assert_threads_agree(ps_uarch_at(ps_uarch_count() - 1));
}
END_TEST

START_TEST(on_a_parsed_core)
{
    ps_parse_opts opts = {.size = sizeof opts, .base = ps_uarch_at(0)};
    ps_uarch *cpu;
    ck_assert_int_eq(ps_uarch_parse(NULL, overlay, strlen(overlay), &opts, &cpu, NULL), PS_SUCCESS);
    assert_threads_agree(cpu);
    ps_uarch_free(cpu);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("threads");
    TCase *tests = tcase_create("agree");
    tcase_set_timeout(tests, 300);
    tcase_add_test(tests, on_a_built_in_core);
    tcase_add_test(tests, on_a_parsed_core);
    suite_add_tcase(suite, tests);
    return suite;
}
