/* A compiler picks the unroll factor of a dot product, before it has bytes or real registers. It
 * links the core archive alone: cost_model [CPU] */
#include <stdio.h>

#include <portsim/core.h>

#define GPR(n) PS_VIRTUAL(PS_CLASS_GPR, n)
#define VEC(n) PS_VIRTUAL(PS_CLASS_VEC, n)
#define REG(r)                                                                                     \
    {                                                                                              \
        .kind = PS_OP_REG, .reg = (r)                                                              \
    }
#define MEM(base, offset)                                                                          \
    {                                                                                              \
        .kind = PS_OP_MEM, .reg = (base), .value = (offset)                                        \
    }
#define IMM(n)                                                                                     \
    {                                                                                              \
        .kind = PS_OP_IMM, .value = (n)                                                            \
    }

/* A real compiler would look each form up once, and keep it in its opcode table. */
static ps_status emit(ps_block *block, const char *form, const ps_operand *operands, uint32_t count,
                      ps_error *err)
{
    ps_insn insn = {.size = sizeof insn, .operands = operands, .operand_count = count};
    ps_status status = ps_form_lookup(form, &insn.form, err);
    return status ? status : ps_block_append(block, &insn, err);
}

/* sum[lane] += x[lane] * y[lane] */
static int emit_lane(ps_block *block, int lane, ps_error *err)
{
    ps_operand load[] = {REG(VEC(100 + lane)), MEM(GPR(0), 32 * lane)};
    ps_operand fma[] = {REG(VEC(lane)), REG(VEC(100 + lane)), MEM(GPR(1), 32 * lane)};
    return emit(block, "vmovups ymm, m256", load, 2, err) ||
           emit(block, "vfmadd231ps ymm, ymm, m256", fma, 3, err);
}

static int emit_loop_end(ps_block *block, int lanes, ps_error *err)
{
    ps_operand step_x[] = {REG(GPR(0)), IMM(32 * lanes)};
    ps_operand step_y[] = {REG(GPR(1)), IMM(32 * lanes)};
    ps_operand test[] = {REG(GPR(0)), REG(GPR(2))};
    ps_operand back[] = {{.kind = PS_OP_TARGET}};
    return emit(block, "add r64, i32", step_x, 2, err) ||
           emit(block, "add r64, i32", step_y, 2, err) ||
           emit(block, "cmp r64, r64", test, 2, err) || emit(block, "jne rel8", back, 1, err);
}

/* The smallest power of two that the next does not beat by a tenth; 0 on an error. */
static int pick_unroll(const ps_uarch *cpu, ps_block *block, ps_result *result, ps_error *err)
{
    ps_analyze_opts opts = {.size = sizeof opts, .mode = PS_MODE_LOOP};
    int best = 0;
    double best_cost = 0;
    for (int lanes = 1, emitted = 0; lanes <= 8; lanes *= 2) {
        ps_block_truncate(block, 2 * (uint32_t)emitted); /* keep the lanes, and drop the end */
        for (; emitted < lanes; emitted++)
            if (emit_lane(block, emitted, err))
                return 0;
        if (emit_loop_end(block, lanes, err) || ps_analyze(cpu, block, &opts, result, err))
            return 0;
        double cost = ps_result_cycles(result) / lanes;
        printf("unroll %d: %.2f cycles per vector\n", lanes, cost);
        if (!best || cost < 0.9 * best_cost) {
            best = lanes;
            best_cost = cost;
        }
    }
    return best;
}

int main(int argc, char **argv)
{
    const ps_uarch *cpu;
    ps_block *block = ps_block_new(NULL);
    ps_result *result = ps_result_new(NULL);
    ps_error err;
    int unroll = 0;
    if (!ps_uarch_lookup(argc > 1 ? argv[1] : "skylake", &cpu, &err))
        unroll = pick_unroll(cpu, block, result, &err);
    if (unroll)
        printf("chose %d\n", unroll);
    else
        fprintf(stderr, "cost_model: %s\n", err.message);
    ps_result_free(result);
    ps_block_free(block);
    return !unroll;
}
