/* A JIT emits several ways to multiply by a constant, asks which is quickest, and runs that one:
 * jit CONSTANT [CPU] */
#define _DEFAULT_SOURCE
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include <portsim/portsim.h>

/* Each leaves rdi * k in rax; one that cannot has no bytes. */
typedef struct code {
    const char *name;
    size_t size;
    unsigned char bytes[256];
} code;

static void emit(code *c, const void *bytes, size_t n)
{
    memcpy(c->bytes + c->size, bytes, n);
    c->size += n;
}

static code with_imul(int32_t k)
{
    code c = {.name = "imul"};
    emit(&c, "\x48\x69\xc7", 3); /* imul rax, rdi, k */
    emit(&c, &k, 4);
    return c;
}

static code with_shifts(int32_t k)
{
    code c = {.name = "shift and add"};
    emit(&c, "\x48\x89\xf8", 3); /* mov rax, rdi */
    for (int bit = 29, shift = 0; bit >= 0; bit--) {
        shift += k >> bit > 1;
        if (shift && (k >> bit & 1 || bit == 0)) {
            emit(&c, (unsigned char[]){0x48, 0xc1, 0xe0, (unsigned char)shift}, 4); /* shl rax */
            emit(&c, "\x48\x01\xf8", k >> bit & 1 ? 3 : 0); /* add rax, rdi */
            shift = 0;
        }
    }
    return c;
}

static code with_leas(int32_t k)
{
    code c = {.name = "lea"};
    for (int scale = 3; scale > 0; scale--) {
        /* lea rax, [r+r*2^scale], where r is first rdi and then rax */
        for (int factor = (1 << scale) + 1; k % factor == 0; k /= factor)
            emit(&c, (unsigned char[]){0x48, 0x8d, 0x04, scale << 6 | (c.size ? 0 : 0x3f)}, 4);
    }
    return k == 1 ? c : (code){0};
}

/* The result that leads is kept, and the other is reused. NULL on an error. */
static code *quickest(const ps_uarch *cpu, code *candidates, size_t count, ps_error *err)
{
    ps_analyze_opts opts = {.size = sizeof opts, .mode = PS_MODE_LATENCY};
    ps_block *block = ps_block_new(NULL);
    ps_result *results[2] = {ps_result_new(NULL), ps_result_new(NULL)};
    code *best = NULL;
    int spare = 0;
    for (code *c = candidates; c < candidates + count; c++) {
        ps_comparison verdict = {.winner = PS_WINNER_SECOND};
        if (!c->size)
            continue;
        if (ps_block_load(block, c->bytes, c->size, NULL, err) ||
            ps_analyze(cpu, block, &opts, results[spare], err) ||
            (best && ps_compare(results[!spare], results[spare], &verdict, sizeof verdict, err))) {
            best = NULL;
            break;
        }
        printf("%s: %.2f cycles\n", c->name, ps_result_cycles(results[spare]));
        if (verdict.winner == PS_WINNER_SECOND) {
            best = c;
            spare = !spare;
        }
    }
    ps_result_free(results[0]);
    ps_result_free(results[1]);
    ps_block_free(block);
    return best;
}

static int run(code *c, long k)
{
    emit(c, "\xc3", 1); /* ret */
    void *page = mmap(NULL, c->size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (page == MAP_FAILED ||
        mprotect(memcpy(page, c->bytes, c->size), c->size, PROT_READ | PROT_EXEC)) {
        perror("jit");
        return 1;
    }
    long (*multiply)(long);
    memcpy(&multiply, &page, sizeof multiply);
    long product = multiply(1001);
    munmap(page, c->size);
    printf("chose %s: 1001 * %ld = %ld\n", c->name, k, product);
    return product != 1001 * k;
}

int main(int argc, char **argv)
{
    long k = argc > 1 ? strtol(argv[1], NULL, 0) : 0;
    if (k < 2 || k > INT32_MAX) {
        fputs("usage: jit CONSTANT [CPU], with a constant from 2 to 2147483647\n", stderr);
        return 2;
    }
    code candidates[] = {with_imul((int32_t)k), with_shifts((int32_t)k), with_leas((int32_t)k)};
    const ps_uarch *cpu;
    ps_error err;
    code *best = NULL;
    if (!(argc > 2 ? ps_uarch_lookup(argv[2], &cpu, &err) : ps_uarch_host(&cpu, &err)))
        best = quickest(cpu, candidates, 3, &err);
    if (best)
        return run(best, k);
    fprintf(stderr, "jit: %s\n", err.message);
    return 1;
}
