/* The time and memory to load and analyse one long block. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "probe.h"

enum {
    GROUP_INSNS = 10,
    GROUP_BYTES = 39,
    REPEATS = 5
};

/* Loads, stores and arithmetic, with chains through registers, flags and memory. Each group has
 * addresses of its own, so that a search among all the stores would show. */
static void write_group(uint8_t *out, uint32_t number)
{
    static const uint8_t group[GROUP_BYTES] = {
        0x48, 0x8b, 0x87, 0,    0, 0, 0, /* mov rax, [rdi+d] */
        0x48, 0x01, 0xc3,                /* add rbx, rax */
        0x48, 0x11, 0xd1,                /* adc rcx, rdx */
        0x48, 0x0f, 0xaf, 0xc6,          /* imul rax, rsi */
        0x48, 0x89, 0x87, 0,    0, 0, 0, /* mov [rdi+d], rax */
        0x0f, 0x58, 0xc1,                /* addps xmm0, xmm1 */
        0x0f, 0x59, 0xd0,                /* mulps xmm2, xmm0 */
        0x4d, 0x31, 0xc8,                /* xor r8, r9 */
        0x49, 0xd1, 0xe2,                /* shl r10, 1 */
        0x49, 0xff, 0xc3,                /* inc r11 */
    };
    memcpy(out, group, sizeof group);
    for (int byte = 0; byte < 4; byte++)
        out[3 + byte] = out[20 + byte] = (uint8_t)((8 * number) >> (8 * byte));
}

int probe_scale(char **args)
{
    size_t groups = strtoul(args[2], NULL, 10) / GROUP_INSNS;
    uint8_t *code = malloc(groups * GROUP_BYTES + 1);
    if (!code)
        return EXIT_FAILURE;
    for (size_t i = 0; i < groups; i++)
        write_group(code + i * GROUP_BYTES, i);

    ps_error err;
    ps_load_opts load = {.size = sizeof load};
    require(ps_decoder_new(NULL, &load.decoder, &err), &err);
    ps_analyze_opts analyze = {.size = sizeof analyze,
                               .engine = strcmp(args[1], "simulate") == 0 ? PS_ENGINE_SIMULATE
                                                                          : PS_ENGINE_BOUNDS};
    usage accounts = {0};
    ps_allocator allocator = counting_allocator(&accounts);
    ps_block *block = ps_block_new(&allocator);
    ps_result *result = ps_result_new(&allocator);
    double best = 0;
    for (int i = 0; i < REPEATS; i++) {
        double start = cpu_nanoseconds();
        require(ps_block_load(block, code, groups * GROUP_BYTES, &load, &err), &err);
        require(ps_analyze(ps_uarch_find(args[0]), block, &analyze, result, &err), &err);
        double took = cpu_nanoseconds() - start;
        best = i && best < took ? best : took;
    }
    printf("ns %.0f\npeak_bytes %zu\n", best, accounts.peak_bytes);
    ps_result_free(result);
    ps_block_free(block);
    ps_decoder_free(load.decoder);
    free(code);
    return EXIT_SUCCESS;
}
