/* Getting and setting variables. */
#include "instance.h"

const Variable *find_real(const Instance *instance, fmi2ValueReference reference) {
    for (unsigned place = reference;; place++) {
        const Variable *variable = &rotor.variables[place & rotor.variable_mask];
        if (!variable->name) break;
        if (variable->reference == reference) return variable;
    }
    fail_reference(instance, reference, "is not a Real of this FMU");
    return NULL;
}

static fmi2Status check_arrays(const Instance *instance, const char *function,
                               const void *references, size_t count, const void *values) {
    return instance && (!count || (references && values)) ? fmi2OK : fail_null(instance, function);
}

fmi2Status fmi2GetReal(fmi2Component component, const fmi2ValueReference references[],
                       size_t count, fmi2Real values[]) {
    Instance *instance = component;
    if (check_arrays(instance, __func__, references, count, values)) return fmi2Error;
    for (size_t i = 0; i < count; i++) {
        const Variable *variable = find_real(instance, references[i]);
        if (!variable) return fmi2Error;
        if (variable->role == STATE && prepare_state(instance)) return fmi2Error;
        if (variable->role == RESULT && prepare_results(instance)) return fmi2Error;
        values[i] = instance->values[variable->slot];
    }
    return fmi2OK;
}

fmi2Status fmi2SetReal(fmi2Component component, const fmi2ValueReference references[],
                       size_t count, const fmi2Real values[]) {
    Instance *instance = component;
    if (check_arrays(instance, __func__, references, count, values)) return fmi2Error;
    for (size_t i = 0; i < count; i++) {
        const Variable *variable = find_real(instance, references[i]);
        if (!variable) return fmi2Error;
        if (variable->role == RESULT) return fail(instance, variable->name, "cannot be set");
        if (!is_finite(values[i])) return fail(instance, variable->name, "is NaN or infinite");
        if (assign(instance, variable->slot, variable->role, values[i])) return fmi2Error;
    }
    return fmi2OK;
}

static fmi2Status check_booleans(const Instance *instance, const char *function,
                                 const fmi2ValueReference references[], size_t count,
                                 const void *values) {
    if (check_arrays(instance, function, references, count, values)) return fmi2Error;
    for (size_t i = 0; i < count; i++)
        if (references[i] != START_SETTLED)
            return fail_reference(instance, references[i], "is not a Boolean of this FMU");
    return fmi2OK;
}

fmi2Status fmi2GetBoolean(fmi2Component component, const fmi2ValueReference references[],
                          size_t count, fmi2Boolean values[]) {
    Instance *instance = component;
    if (check_booleans(instance, __func__, references, count, values)) return fmi2Error;
    for (size_t i = 0; i < count; i++) values[i] = instance->progress.start_settled;
    return fmi2OK;
}

fmi2Status fmi2SetBoolean(fmi2Component component, const fmi2ValueReference references[],
                          size_t count, const fmi2Boolean values[]) {
    Instance *instance = component;
    if (check_booleans(instance, __func__, references, count, values)) return fmi2Error;
    if (count && instance->progress.start_settled != (bool)values[count - 1]) {
        instance->progress.start_settled = values[count - 1];
        changed(instance, PARAMETER);
    }
    return fmi2OK;
}

static fmi2Status no_such_type(const Instance *instance, const char *function, size_t count) {
    return instance && !count ? fmi2OK : fail(instance, function, "finds no variable of its type");
}

fmi2Status fmi2GetInteger(fmi2Component c, const fmi2ValueReference[], size_t n, fmi2Integer[]) {
    return no_such_type(c, __func__, n);
}

fmi2Status fmi2GetString(fmi2Component c, const fmi2ValueReference[], size_t n, fmi2String[]) {
    return no_such_type(c, __func__, n);
}

fmi2Status fmi2SetInteger(fmi2Component c, const fmi2ValueReference[], size_t n,
                          const fmi2Integer[]) {
    return no_such_type(c, __func__, n);
}

fmi2Status fmi2SetString(fmi2Component c, const fmi2ValueReference[], size_t n,
                         const fmi2String[]) {
    return no_such_type(c, __func__, n);
}
