#include <string.h>

#include "fuzz.h"

ps_status explained(ps_status status, const ps_error *err)
{
    if (status) {
        REQUIRE(err->status == status);
        REQUIRE(memchr(err->message, 0, sizeof err->message));
        REQUIRE(*err->message && !strchr(err->message, '\n'));
    }
    return status;
}

void *exact_memory(size_t bytes)
{
    void *memory = malloc(bytes ? bytes : 1);
    REQUIRE(memory);
    return memory;
}

const ps_uarch *choose_cpu(choices *from)
{
    const ps_uarch *cpu = ps_uarch_at(choose(from, ps_uarch_count()));
    const char *overlay = ps_uarch_text(cpu, PS_UARCH_OVERLAYS);
    for (uint32_t skip = choose(from, 16); *overlay; skip--) {
        int length = (int)strcspn(overlay, " ");
        if (skip == 1) {
            char name[128];
            snprintf(name, sizeof name, "%s+%.*s", ps_uarch_name(cpu), length, overlay);
            cpu = ps_uarch_find(name);
            REQUIRE(cpu);
            break;
        }
        overlay += length + (overlay[length] != 0);
    }
    return cpu;
}

static ps_analyze_opts choose_options(choices *from)
{
    ps_analyze_opts opts = {.size = sizeof opts};
    opts.mode = choose(from, PS_MODE_INDEPENDENT + 1);
    opts.flags = choose(from, 2 * PS_ANALYZE_ADVICE) ^ PS_ANALYZE_ALLOW_UNKNOWN;
    uint32_t extras = choose(from, 256);
    if (extras % 8 == 1)
        opts.max_cycles = choose(from, 2000);
    if (extras % 8 == 2)
        opts.trace_cycles = choose(from, 400);
    if (extras % 8 == 3)
        opts.load_latency = choose(from, 5000);
    if (opts.mode == PS_MODE_LATENCY && extras & 8)
        opts.from = choose_reg(from, 1 + choose(from, PS_CLASS_OTHER));
    if (opts.mode == PS_MODE_LATENCY && extras & 16)
        opts.to = choose_reg(from, 1 + choose(from, PS_CLASS_OTHER));
    return opts;
}

/* ps_result_size must suffice, and neither the memory's past nor its alignment may matter. */
static void repeat_in_place(const ps_result *first, const ps_analyze_opts *opts, size_t skew)
{
    const ps_uarch *cpu = ps_result_uarch(first);
    const ps_block *block = ps_result_block(first);
    size_t bytes = ps_result_size(cpu, block, opts);
    char *memory = exact_memory(bytes + skew);
    memset(memory, 0xa5, bytes + skew);
    ps_result *second = ps_result_init(memory + skew, bytes);
    REQUIRE(ps_analyze(cpu, block, opts, second, NULL) == PS_SUCCESS);
    REQUIRE(ps_result_cycles(second) == ps_result_cycles(first));
    REQUIRE(ps_result_caveats(second) == ps_result_caveats(first));
    ps_comparison comparison;
    REQUIRE(!ps_compare(first, second, &comparison, sizeof comparison, NULL));
    REQUIRE(comparison.winner == PS_WINNER_NEITHER);
    free(memory);
}

static void read_block(const ps_block *block)
{
    uint64_t size = 0;
    ps_insn_info info;
    for (uint32_t i = 0; !ps_block_insn(block, i, &info, sizeof info); i++) {
        char text[160];
        REQUIRE(ps_block_insn_text(block, i, PS_SYNTAX_INTEL, text, sizeof text) < sizeof text);
        REQUIRE(ps_block_insn_text(block, i, PS_SYNTAX_IACA, text, sizeof text) < sizeof text);
        ps_operand operand;
        for (uint32_t k = 0; k < info.operand_count; k++)
            REQUIRE(!ps_block_insn_operand(block, i, k, &operand));
        size += info.length;
    }
    REQUIRE(size == ps_block_size(block));
}

void exercise_block(choices *from, const ps_uarch *cpu, const ps_block *block)
{
    read_block(block);
    ps_result *result = ps_result_new(NULL);
    ps_analyze_opts opts = choose_options(from);
    for (opts.engine = PS_ENGINE_BOUNDS; opts.engine <= PS_ENGINE_SIMULATE; opts.engine++) {
        ps_error err = {0};
        if (explained(ps_analyze(cpu, block, &opts, result, &err), &err)) {
            REQUIRE(!ps_result_block(result));
            continue;
        }
        read_result(from, result);
        if (choose(from, 4) == 0)
            repeat_in_place(result, &opts, choose(from, 8));
    }
    ps_result_free(result);
}
