#include "base/sized.h"

#include <string.h>

#include "base/error.h"

/* Far above any real struct, so that a `size` left unset is caught before it is trusted. */
enum {
    LARGEST_STRUCT = 4096
};

ps_status psi_copy_in(void *ours, size_t our_size, const void *theirs, uint32_t known_flags,
                      const char *type, ps_error *err)
{
    memset(ours, 0, our_size);
    if (!theirs)
        return PS_SUCCESS;
    uint32_t head[2];
    memcpy(head, theirs, sizeof head);
    if (head[0] < sizeof head || head[0] > LARGEST_STRUCT || head[0] % sizeof(uint32_t))
        return PSI_FAIL(err, PS_E_ARG, "%s.size is %u; set it to sizeof(%s)", type, head[0], type);
    if (head[1] & ~known_flags)
        return PSI_FAIL(err, PS_E_UNSUPPORTED, "%s.flags has bits 0x%x, unknown to portsim %s",
                        type, head[1] & ~known_flags, ps_version());
    for (size_t i = our_size; i < head[0]; i++)
        if (((const unsigned char *)theirs)[i])
            return PSI_FAIL(err, PS_E_UNSUPPORTED, "%s sets a field unknown to portsim %s", type,
                            ps_version());
    memcpy(ours, theirs, PSI_MIN(our_size, head[0]));
    return PS_SUCCESS;
}

ps_status psi_copy_out(void *theirs, size_t their_size, const void *ours, size_t our_size)
{
    if (!theirs)
        return PS_E_ARG;
    memcpy(theirs, ours, PSI_MIN(our_size, their_size));
    if (their_size > our_size)
        memset((char *)theirs + our_size, 0, their_size - our_size);
    return PS_SUCCESS;
}
