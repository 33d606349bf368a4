/* The decoder's caches must never change an answer. */
#include <string.h>

#include <portsim/decode.h>

#include "block/block.h"
#include "corpus.h"
#include "decode/memo.h"
#include "support/suite.h"

typedef struct pair {
    ps_load_opts cached, uncached;
    ps_block *with, *without;
    size_t seen, compared, stride;
} pair;

static pair new_pair(uint32_t flags, size_t stride)
{
    pair p = {.uncached = {.size = sizeof p.uncached, .flags = flags, .address = 0x1234},
              .with = ps_block_new(NULL),
              .without = ps_block_new(NULL),
              .stride = stride};
    p.cached = p.uncached;
    ck_assert_int_eq(ps_decoder_new(NULL, &p.cached.decoder, NULL), PS_SUCCESS);
    return p;
}

static void free_pair(pair *p)
{
    ps_decoder_free(p->cached.decoder);
    ps_block_free(p->with);
    ps_block_free(p->without);
}

/* Everything goes through the caches, and a sample is also decoded without them. */
static void compare(void *user, const uint8_t *code, size_t n)
{
    pair *p = user;
    ps_status status = ps_block_load(p->with, code, n, &p->cached, NULL);
    if (p->seen++ % p->stride)
        return;
    bool same = status == ps_block_load(p->without, code, n, &p->uncached, NULL);
    if (same && !status) {
        const void *with = psi_insns_of(p->with); /* psi_insn_unknown zeroes any padding */
        same = !memcmp(with, psi_insns_of(p->without), sizeof(psi_insn));
        p->compared++;
    }
    if (!same) {
        print_hex(code, n);
        ck_abort_msg("the instruction above decodes differently through the cache");
    }
}

START_TEST(generated_code_decodes_alike)
{
    pair p = new_pair(_i ? PS_LOAD_32_BIT : 0, 97);
    corpus_visit_insns("generated", _i, compare, &p);
    ck_assert_uint_gt(p.compared, 3000);
    free_pair(&p);
}
END_TEST

/* Short skeletons are few, so here nearly every look-up hits another instruction's entry. */
START_TEST(hits_are_patched)
{
    static const char *const tails[] = {"0000000000000000", "0001800000000000", "8400ff7f01020304",
                                        "24f0ffffff800000"};
    pair p = new_pair(0, 1);
    for (uint32_t i = 0; i < 256 * 16 * 4; i++) {
        uint8_t code[16] = {i >> 6, (i >> 2 & 3) << 6 | (i >> 4 & 1) << 2 | (i >> 5 & 1)};
        parse_hex(tails[i & 3], code + 2, 8);
        size_t n = corpus_insn_length(code, sizeof code, false);
        if (n)
            compare(&p, code, n);
    }
    ck_assert_uint_gt(p.compared, 10000);
    free_pair(&p);
}
END_TEST

START_TEST(a_full_memo_starts_afresh)
{
    enum {
        CAPACITY = 128
    };
    static uint64_t memory[4 * CAPACITY];
    psi_memo memo;
    ck_assert_uint_eq(psi_memo_size(CAPACITY, 2 * sizeof(uint64_t)), sizeof memory);
    psi_memo_init(&memo, memory, CAPACITY, 2 * sizeof(uint64_t));
    for (uint64_t key = 0; key < CAPACITY; key++)
        ((uint64_t *)psi_memo_add(&memo, key << 40))[1] = key;
    for (uint64_t key = 0; key < CAPACITY; key++)
        ck_assert_uint_eq(((const uint64_t *)psi_memo_find(&memo, key << 40))[1], key);
    ck_assert_ptr_null(psi_memo_find(&memo, 1));
    psi_memo_add(&memo, 1);
    ck_assert_ptr_nonnull(psi_memo_find(&memo, 1));
    ck_assert_ptr_null(psi_memo_find(&memo, 0));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("decoder caches");
    TCase *tests = tcase_create("all");
    tcase_set_timeout(tests, 120);
    tcase_add_loop_test(tests, generated_code_decodes_alike, 0, 2);
    tcase_add_test(tests, hits_are_patched);
    tcase_add_test(tests, a_full_memo_starts_afresh);
    suite_add_tcase(suite, tests);
    return suite;
}
