/* What an editor would show beside each line, from the getters: editor_view [CPU] */
#include <portsim/portsim.h>

static const unsigned char dot_product[] = {
    0xc5, 0xfc, 0x10, 0x0c, 0x07,       /* vmovups ymm1, [rdi+rax] */
    0xc4, 0xe2, 0x75, 0xb8, 0x04, 0x06, /* vfmadd231ps ymm0, ymm1, [rsi+rax] */
    0x48, 0x83, 0xc0, 0x20,             /* add rax, 32 */
    0x48, 0x39, 0xd0,                   /* cmp rax, rdx */
    0x75, 0xec,                         /* jne back to the start */
};

static void annotate(const ps_result *result, uint32_t insn)
{
    const ps_uarch *cpu = ps_result_uarch(result);
    uint32_t resources = ps_uarch_resource_count(cpu);
    char text[160];
    ps_insn_cost cost;
    double pressure[64];
    ps_block_insn_text(ps_result_block(result), insn, PS_SYNTAX_INTEL, text, sizeof text);
    ps_result_insn(result, insn, &cost, sizeof cost);
    ps_result_pressure(result, insn, pressure, resources);

    printf("%c %-48s | %u uops, latency %4.1f |", cost.flags & PS_INSN_CRITICAL ? '*' : ' ', text,
           (unsigned)cost.uops, cost.latency);
    for (uint32_t r = 0; r < resources; r++) {
        ps_resource resource;
        if (pressure[r] > 0 && !ps_uarch_resource(cpu, r, &resource, sizeof resource))
            printf(" %s:%.2f", resource.name, pressure[r]);
    }
    putchar('\n');
}

int main(int argc, char **argv)
{
    const ps_uarch *cpu;
    ps_block *block = ps_block_new(NULL);
    ps_result *result = ps_result_new(NULL);
    ps_error err;
    int failed = ps_uarch_lookup(argc > 1 ? argv[1] : "skylake", &cpu, &err) ||
                 ps_block_load(block, dot_product, sizeof dot_product, NULL, &err) ||
                 ps_analyze(cpu, block, NULL, result, &err);
    if (failed) {
        fprintf(stderr, "editor_view: %s\n", err.message);
    } else {
        char limit[80];
        ps_report_limit(result, limit, sizeof limit);
        printf("%.2f cycles: %s\n", ps_result_cycles(result), limit);
        for (uint32_t i = 0; i < ps_block_insn_count(block); i++)
            annotate(result, i);
    }
    ps_result_free(result);
    ps_block_free(block);
    return failed;
}
