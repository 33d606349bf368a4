#include "program.h"

#include <stdlib.h>
#include <string.h>

#include "emit.h"

static void emit_decrement(emitter *out, unsigned counter)
{
    if (counter == COUNTER_IN_MEMORY) {
        EMIT(out, 0x48, 0xff, 0x0c, 0x25);
        emit_integer(out, COUNTER_ADDRESS, 4);
    } else {
        EMIT(out, 0x48 | counter >> 3, 0xff, 0xc8 | (counter & 7));
    }
}

static void emit_jnz_back(emitter *out, const uint8_t *target)
{
    uint64_t distance = (uint64_t)(out->at - target);
    if (distance + 2 <= 128) {
        EMIT(out, 0x75);
        emit_integer(out, 0 - (distance + 2), 1);
    } else {
        EMIT(out, 0x0f, 0x85);
        emit_integer(out, 0 - (distance + 6), 4);
    }
}

bool counted_loop_make(counted_loop *loop, const uint8_t *body, size_t size, unsigned copies,
                       unsigned counter)
{
    uint8_t *code = malloc(size * copies + LOOP_END_BYTES);
    if (!code)
        return false;
    emitter out = {code};
    for (unsigned i = 0; i < copies; i++)
        emit_bytes(&out, body, size);
    emit_decrement(&out, counter);
    emit_jnz_back(&out, code);
    *loop = (counted_loop){code, (size_t)(out.at - code), counter};
    return true;
}

bool counted_loop_copy(counted_loop *loop, const uint8_t *code, size_t size, unsigned counter)
{
    *loop = (counted_loop){malloc(size), size, counter};
    if (loop->code)
        memcpy(loop->code, code, size);
    return loop->code != NULL;
}

void program_free(program *timed)
{
    free(timed->loop.code);
    free(timed->doubled.code);
    memset(timed, 0, sizeof *timed);
}
