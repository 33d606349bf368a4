#include <string.h>

#include "bench.h"

static subject make(const uint8_t *code, size_t size, uint32_t mode)
{
    subject made;
    ps_error err;
    ck_assert_int_eq(subject_make(&bench, code, size, 0, mode, &made, &err), PS_SUCCESS);
    return made;
}

static void assert_loop(subject made, subject_shape shape, const uint8_t *code, size_t size)
{
    ck_assert_int_eq(made.shape, shape);
    ck_assert_uint_eq(made.timed.loop.size, size);
    ck_assert_mem_eq(made.timed.loop.code, code, size);
    program_free(&made.timed);
}

START_TEST(a_counted_loop_runs_as_it_is)
{
    /* add rax, r14; dec r14; jnz, in its long encoding */
    static const char loop[] = "\x4c\x01\xf0\x49\xff\xce\x0f\x85\xf4\xff\xff\xff";
    subject made = make(CODE(loop), PS_MODE_AUTO);
    ck_assert_uint_eq(made.timed.loop.counter, 14);
    assert_loop(made, SHAPE_COUNTED_LOOP, CODE(loop));
}
END_TEST

START_TEST(a_loop_that_might_never_end_gets_a_new_branch)
{
    /* cmp rax, r15; jb */
    assert_loop(make(CODE("\x4c\x39\xf8\x72\xfb"), PS_MODE_AUTO), SHAPE_NEW_BRANCH,
                CODE("\x4c\x39\xf8\x49\xff\xce\x75\xf8"));
    /* cqo; dec rdx; jnz */
    assert_loop(make(CODE("\x48\x99\x48\xff\xca\x75\xf9"), PS_MODE_AUTO), SHAPE_NEW_BRANCH,
                CODE("\x48\x99\x48\xff\xca\x49\xff\xcf\x75\xf6"));
}
END_TEST

START_TEST(a_plain_block_is_repeated)
{
    /* mov rax, [r15+r14]; nop; nop; nop; nop */
    static const char block[] = "\x4b\x8b\x04\x37\x90\x90\x90\x90";
    subject looped = make(CODE(block), PS_MODE_LOOP);
    ck_assert_uint_eq(looped.timed.copies, 4);
    ck_assert_uint_eq(looped.timed.loop.counter, 13);
    ck_assert_ptr_null(looped.timed.doubled.code);
    program_free(&looped.timed);

    subject unrolled = make(CODE(block), PS_MODE_AUTO);
    ck_assert_int_eq(unrolled.shape, SHAPE_UNROLLED);
    ck_assert_uint_eq(unrolled.timed.doubled.size - unrolled.timed.loop.size,
                      8 * (size_t)unrolled.timed.copies);
    program_free(&unrolled.timed);
}
END_TEST

START_TEST(with_no_free_register_the_counter_is_in_memory)
{
    uint8_t code[3 * 8];
    for (size_t i = 0; i < 8; i++) {
        const uint8_t add[] = {0x4c, 0x01, (uint8_t)(0xc0 | i << 3 | i)}; /* add rax, r8 ... */
        memcpy(code + 3 * i, add, sizeof add);
    }
    subject made = make(code, sizeof code, PS_MODE_LOOP);
    ck_assert_uint_eq(made.timed.loop.counter, COUNTER_IN_MEMORY);
    program_free(&made.timed);
}
END_TEST

START_TEST(the_prediction_is_for_one_copy)
{
    /* imul rax, rax takes 3 cycles. */
    subject made = make(CODE("\x48\x0f\xaf\xc0"), _i ? PS_MODE_LOOP : PS_MODE_UNROLLED);
    double cycles;
    ps_error err;
    ck_assert_int_eq(
        subject_predict(&bench, &made, ps_uarch_find("skylake"), PS_ENGINE_BOUNDS, &cycles, &err),
        PS_SUCCESS);
    ck_assert_double_eq_tol(cycles, 3, 0.01);
    program_free(&made.timed);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("subject");
    TCase *all = tcase_create("all");
    tcase_add_checked_fixture(all, bench_open, bench_close);
    tcase_add_test(all, a_counted_loop_runs_as_it_is);
    tcase_add_test(all, a_loop_that_might_never_end_gets_a_new_branch);
    tcase_add_test(all, a_plain_block_is_repeated);
    tcase_add_test(all, with_no_free_register_the_counter_is_in_memory);
    tcase_add_loop_test(all, the_prediction_is_for_one_copy, 0, 2);
    suite_add_tcase(suite, all);
    return suite;
}
