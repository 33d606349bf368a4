/* Machine code, after HEAD_BYTES that choose the CPU and the options. */
#include <string.h>

#include "fuzz.h"

enum {
    HEAD_BYTES = 16
};

/* A decoder's cache must never change an answer. */
static void require_equal(const ps_block *first, const ps_block *second)
{
    REQUIRE(ps_block_insn_count(first) == ps_block_insn_count(second));
    for (uint32_t i = 0; i < ps_block_insn_count(first); i++) {
        char texts[2][160];
        ps_block_insn_text(first, i, PS_SYNTAX_INTEL, texts[0], sizeof texts[0]);
        ps_block_insn_text(second, i, PS_SYNTAX_INTEL, texts[1], sizeof texts[1]);
        REQUIRE(ps_block_insn_form(first, i) == ps_block_insn_form(second, i));
        REQUIRE(strcmp(texts[0], texts[1]) == 0);
    }
}

/* Loads as much as decodes, since most inputs go wrong somewhere. */
static size_t load_prefix(ps_block *block, const uint8_t *code, size_t n, const ps_load_opts *opts)
{
    ps_error err = {0};
    if (!explained(ps_block_load(block, code, n, opts, &err), &err))
        return n;
    REQUIRE(err.status == PS_E_DECODE && err.offset < n && !ps_block_insn_count(block));
    REQUIRE(!ps_block_load(block, code, (size_t)err.offset, opts, NULL));
    return (size_t)err.offset;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static ps_decoder *decoder;
    REQUIRE(decoder || !ps_decoder_new(NULL, &decoder, NULL));
    if (size <= HEAD_BYTES)
        return 0;
    choices from = {.bytes = data, .left = HEAD_BYTES};
    ps_code code = {.bytes = data + HEAD_BYTES, .size = size - HEAD_BYTES};
    const ps_uarch *cpu = choose_cpu(&from);
    code.address = (uint64_t)choose_value(&from);
    uint32_t flags = choose(&from, 256);
    ps_reloc reloc = {.address = code.address + 3, .addend = -4, .symbol = 1};
    ps_load_opts opts = {.size = sizeof opts,
                         .flags = flags & (PS_LOAD_ALLOW_UNKNOWN | PS_LOAD_32_BIT),
                         .address = code.address,
                         .reloc_count = flags & 1,
                         .relocs = &reloc,
                         .decoder = decoder};
    ps_block *block = ps_block_new(NULL);
    size_t loaded = load_prefix(block, code.bytes, (size_t)code.size, &opts);
    exercise_block(&from, cpu, block);
    if (flags & 8) {
        ps_block *uncached = ps_block_new(NULL);
        opts.decoder = NULL;
        REQUIRE(!ps_block_load(uncached, code.bytes, loaded, &opts, NULL));
        require_equal(block, uncached);
        ps_block_free(uncached);
    }
    if (flags & 16)
        exercise_code(&code, flags >> 6);
    ps_block_free(block);
    return 0;
}
