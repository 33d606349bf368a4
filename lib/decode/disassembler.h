/* Capstone, reduced to bytes in and text out. */
#ifndef PSI_DECODE_DISASSEMBLER_H
#define PSI_DECODE_DISASSEMBLER_H

#include <stdbool.h>
#include <string.h>

#include <portsim/base.h>

/* All zeros is a closed one. */
typedef struct psi_disassembler {
    size_t handle;
    bool open;
} psi_disassembler;

/* An instruction in Intel syntax. */
typedef struct psi_disassembly {
    char mnemonic[32]; /* empty if the bytes do not decode */
    char operands[160];
    uint32_t length;
} psi_disassembly;

/* `mnemonic` may be the end of the present one. */
static inline void psi_set_mnemonic(psi_disassembly *text, const char *mnemonic)
{
    memmove(text->mnemonic, mnemonic, strlen(mnemonic) + 1);
}

/* The major version of the Capstone that portsim was built with. */
uint32_t psi_capstone_version(void);

/* Fails with PS_E_UNSUPPORTED if another version runs. */
ps_status psi_check_capstone(ps_error *err);

/* Opens Capstone if need be, and fails only if it cannot. */
ps_status psi_disassemble(psi_disassembler *disassembler, const uint8_t *code, size_t n,
                          psi_disassembly *out, ps_error *err);

void psi_disassembler_close(psi_disassembler *disassembler);

#endif
