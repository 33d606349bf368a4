/* A decoder and a block for each test. */
#ifndef TESTS_MEASURE_BENCH_H
#define TESTS_MEASURE_BENCH_H

#include "measure/subject.h"
#include "support/suite.h"

/* A string literal as a pointer and a size. */
#define CODE(bytes) (const uint8_t *)(bytes), sizeof(bytes) - 1

static workbench bench;

static inline void bench_open(void)
{
    ck_assert_int_eq(ps_decoder_new(NULL, &bench.decoder, NULL), PS_SUCCESS);
    bench.block = ps_block_new(NULL);
}

static inline void bench_close(void)
{
    ps_block_free(bench.block);
    ps_decoder_free(bench.decoder);
}

#endif
