/* The smallest command: tiny_cli skylake < code.bin */
#include <portsim/portsim.h>

int main(int argc, char **argv)
{
    static unsigned char code[1 << 16];
    size_t size = argc == 2 ? fread(code, 1, sizeof code, stdin) : 0;
    if (size == 0 || size == sizeof code) {
        fputs("usage: tiny_cli CPU < FILE, where FILE is under 64 KiB of machine code\n", stderr);
        return 2;
    }

    const ps_uarch *cpu;
    ps_block *block = ps_block_new(NULL);
    ps_result *result = ps_result_new(NULL);
    ps_error err;
    int failed = ps_uarch_lookup(argv[1], &cpu, &err) ||
                 ps_block_load(block, code, size, NULL, &err) ||
                 ps_analyze(cpu, block, NULL, result, &err) ||
                 ps_report(result, NULL, ps_write_file, stdout, &err);
    if (failed)
        fprintf(stderr, "tiny_cli: %s\n", err.message);
    ps_result_free(result);
    ps_block_free(block);
    return failed;
}
