/* Capstone's detail mode stays off. Its text has the same operands, costs less, and is spelled
 * alike by versions 4 and 5, whose ids differ. */
#include "decode/disassembler.h"

#include <stdatomic.h>
#include <string.h>

#include <capstone.h>

#include "base/error.h"

uint32_t psi_capstone_version(void)
{
    return CS_API_MAJOR;
}

ps_status psi_check_capstone(ps_error *err)
{
    int major = 0;
    int minor = 0;
    cs_version(&major, &minor);
    if (major == CS_API_MAJOR)
        return PS_SUCCESS;
    return PSI_FAIL(err, PS_E_UNSUPPORTED, "portsim was built for Capstone %d, but runs with %d.%d",
                    CS_API_MAJOR, major, minor);
}

static bool decode(csh handle, const uint8_t *code, size_t n, cs_insn *insn)
{
    uint64_t address = 0;
    insn->detail = NULL;
    return cs_disasm_iter(handle, &code, &n, &address, insn);
}

/* Capstone 4 sorts a global table when it first prints an instruction, without a lock. Threads
 * that race there decode wrongly ever after, so one goes first while the others wait. */
static void warm_up_once(csh handle)
{
#if CS_API_MAJOR < 5
    enum {
        COLD,
        WARMING,
        WARM
    };
    static atomic_int state;
    int expected = COLD;
    if (atomic_compare_exchange_strong(&state, &expected, WARMING)) {
        static const uint8_t add[] = {0x01, 0xd1};
        cs_insn insn;
        decode(handle, add, sizeof add, &insn);
        atomic_store(&state, WARM);
    }
    while (atomic_load(&state) != WARM)
        continue;
#else
    (void)handle;
#endif
}

static ps_status open_capstone(psi_disassembler *disassembler, ps_error *err)
{
    ps_status status = psi_check_capstone(err);
    if (status)
        return status;
    cs_err fault = cs_open(CS_ARCH_X86, CS_MODE_64, &disassembler->handle);
    if (fault == CS_ERR_MEM)
        return PSI_OUT_OF_MEMORY(err);
    if (fault)
        return PSI_FAIL(err, PS_E_UNSUPPORTED, "Capstone cannot decode x86-64: %s",
                        cs_strerror(fault));
    disassembler->open = true;
    warm_up_once(disassembler->handle);
    return PS_SUCCESS;
}

ps_status psi_disassemble(psi_disassembler *disassembler, const uint8_t *code, size_t n,
                          psi_disassembly *out, ps_error *err)
{
    ps_status status = disassembler->open ? PS_SUCCESS : open_capstone(disassembler, err);
    cs_insn insn;
    out->mnemonic[0] = out->operands[0] = '\0';
    out->length = 0;
    if (status || !decode(disassembler->handle, code, n, &insn))
        return status;

    _Static_assert(sizeof out->mnemonic == sizeof insn.mnemonic, "the texts are copied whole");
    _Static_assert(sizeof out->operands == sizeof insn.op_str, "the texts are copied whole");
    memcpy(out->mnemonic, insn.mnemonic, sizeof out->mnemonic);
    memcpy(out->operands, insn.op_str, sizeof out->operands);
    out->length = insn.size;
    return PS_SUCCESS;
}

void psi_disassembler_close(psi_disassembler *disassembler)
{
    if (disassembler->open)
        cs_close(&disassembler->handle);
    disassembler->open = false;
}
