/* Finding the built-in forms. */
#include "base/error.h"
#include "builtin/tables.h"

const ps_form *ps_form_find(const char *name)
{
    psi_form_table table = psi_builtin_forms();
    return name ? psi_form_find(&table, name) : NULL;
}

ps_status ps_form_lookup(const char *name, const ps_form **out, ps_error *err)
{
    if (out)
        *out = ps_form_find(name);
    if (!name || !out)
        return PSI_FAIL(err, PS_E_ARG, "ps_form_lookup needs a name, and a place for the form");
    if (*out)
        return PS_SUCCESS;
    psi_form_table table = psi_builtin_forms();
    return PSI_FAIL(err, PS_E_NOT_FOUND, "unknown form `%.64s`; did you mean `%s`?", name,
                    err ? psi_nearest_form_name(&table, name) : "");
}

uint32_t ps_form_count(void)
{
    return psi_builtin_directory()->form_count;
}

const ps_form *ps_form_at(uint32_t index)
{
    psi_form_table table = psi_builtin_forms();
    return index < table.count ? &table.forms[index] : NULL;
}
