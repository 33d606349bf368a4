/* The output of a disassembler, and then its loops. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    ps_object *object;
    ps_error err = {0};
    if (explained(ps_listing_parse(NULL, (const char *)data, size, &object, &err), &err)) {
        REQUIRE(!object);
        return 0;
    }
    exercise_object(object);
    ps_object_free(object);
    return 0;
}
