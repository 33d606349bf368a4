#include "models.h"

#include "base/error.h"
#include "yaml/values.h"

dbc_core *dbc_find_core(const dbc_library *library, const char *name)
{
    dbc_core *cores = library->cores.items;
    for (size_t i = 0; i < library->cores.count; i++) {
        if (psi_node_is(cores[i].name, name))
            return &cores[i];
        const psi_node *aliases = psi_value_of(cores[i].file->root, "aliases");
        PSI_EACH_ITEM (alias, aliases)
            if (psi_node_is(alias, name))
                return &cores[i];
    }
    return NULL;
}

static const psi_node *required(psi_reader *file, const char *key)
{
    const psi_node *value = psi_value_of(file->root, key);
    if (!value)
        DBC_REJECT(file, file->root, "this file needs `%s`", key);
    return value;
}

static void check_unused(const dbc_library *library, psi_reader *file, const psi_node *name)
{
    dbc_check(psi_expect_name(file, name, PSI_NAME_SIZE));
    const dbc_core *other = dbc_find_core(library, name->text);
    if (other)
        DBC_REJECT(file, name, "`%s` already names %s", name->text, other->name->text);
}

void dbc_add_core(dbc_library *library, const char *path)
{
    psi_reader *file = dbc_read_file(path);
    const psi_node *name = required(file, "name");
    const psi_node *aliases = psi_value_of(file->root, "aliases");
    check_unused(library, file, name);
    PSI_EACH_ITEM (alias, aliases)
        check_unused(library, file, alias);
    dbc_core *core = dbc_add(&library->cores, 1, sizeof *core);
    core->file = file;
    core->name = name;
}

void dbc_add_overlay(dbc_library *library, const char *path)
{
    psi_reader *file = dbc_read_file(path);
    const psi_node *name = required(file, "name");
    const psi_node *targets = required(file, "applies_to");
    const psi_node *exclusive = psi_value_of(file->root, "exclusive");
    dbc_overlay overlay = {.file = file, .name = name->text};
    dbc_check(!exclusive || psi_read_switch(file, exclusive, &overlay.exclusive));
    PSI_EACH_ITEM (target, targets) {
        dbc_core *core = dbc_find_core(library, target->text);
        if (!core)
            DBC_REJECT(file, target, "unknown core `%.32s`", target->text);
        uint32_t combined = !overlay.exclusive;
        for (uint32_t i = 0; i < core->overlay_count; i++) {
            if (psi_node_is(name, core->overlays[i].name))
                DBC_REJECT(file, target, "this core already has an overlay `%s`", name->text);
            combined += !core->overlays[i].exclusive;
        }
        if (core->overlay_count == DBC_MAX_OVERLAYS || combined > DBC_MAX_COMBINED)
            DBC_REJECT(file, target, "a core has %d overlays at most, and %d that combine",
                       DBC_MAX_OVERLAYS, DBC_MAX_COMBINED);
        core->overlays[core->overlay_count++] = overlay;
    }
}

static ps_status find_model(void *library, const char *name, const ps_uarch **out, ps_error *err);

static ps_uarch *read_model(dbc_library *library, psi_reader *file, const ps_uarch *base)
{
    psi_catalog catalog = {.forms = library->forms, .find_model = find_model, .user = library};
    ps_uarch *cpu = NULL;
    dbc_check(psi_read_database(file, &catalog, base, &cpu));
    return cpu;
}

static const ps_uarch *plain_model(dbc_library *library, dbc_core *core)
{
    if (!core->cpu) {
        core->being_read = true;
        core->cpu = read_model(library, core->file, NULL);
        core->being_read = false;
    }
    return core->cpu;
}

static ps_status find_model(void *library, const char *name, const ps_uarch **out, ps_error *err)
{
    dbc_core *core = dbc_find_core(library, name);
    if (!core)
        return PSI_FAIL(err, PS_E_NOT_FOUND, "unknown core `%.32s`", name);
    if (core->being_read)
        return PSI_FAIL(err, PS_E_PARSE, "`%s` extends itself", name);
    *out = plain_model(library, core);
    return PS_SUCCESS;
}

psi_array dbc_models_of(dbc_library *library, dbc_core *core)
{
    psi_array models = {0};
    *(dbc_model *)dbc_add(&models, 1, sizeof(dbc_model)) =
        (dbc_model){plain_model(library, core), 0};
    uint32_t exclusive = 0;
    for (uint32_t i = 0; i < core->overlay_count; i++) {
        const dbc_overlay *overlay = &core->overlays[i];
        for (size_t j = 0, count = overlay->exclusive ? 1 : models.count; j < count; j++) {
            dbc_model base = ((dbc_model *)models.items)[j];
            if (base.overlay_set & exclusive)
                continue;
            dbc_model model = {read_model(library, overlay->file, base.cpu),
                               base.overlay_set | 1U << i};
            *(dbc_model *)dbc_add(&models, 1, sizeof model) = model;
        }
        exclusive |= (uint32_t)overlay->exclusive << i;
    }
    return models;
}
