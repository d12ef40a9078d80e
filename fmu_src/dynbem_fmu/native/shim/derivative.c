/* Directional derivatives, by central differences of the kernels. */
#include "instance.h"

/* Near the cube root of the rounding error, which balances it against the truncation error. */
static const double RELATIVE_STEP = 5e-6;

typedef struct {
    const fmi2ValueReference *unknowns, *knowns;
    size_t n_unknowns, n_knowns;
    const double *seed;
} Direction;

/* The largest move along the seed, each over its variable's size. Negative for a bad request. */
static double relative_length(const Instance *instance, const Direction *direction) {
    double longest = 0;
    for (size_t i = 0; i < direction->n_knowns; i++) {
        const Variable *known = find_real(instance, direction->knowns[i]);
        if (!known) return -1;
        if (known->role == RESULT || !is_finite(direction->seed[i])) {
            fail(instance, known->name, "must be an input, parameter or state with a finite seed");
            return -1;
        }
        double size = __builtin_fabs(instance->values[known->slot]);
        if (size < known->nominal) size = known->nominal;
        double length = __builtin_fabs(direction->seed[i]) / size;
        if (length > longest) longest = length;
    }
    for (size_t i = 0; i < direction->n_unknowns; i++)
        if (!find_real(instance, direction->unknowns[i])) return -1;
    return longest;
}

/* Adds `weight` times the unknowns at `distance` along the seed, and puts everything back. */
static bool add_probe(Instance *instance, const Direction *direction, double distance,
                      double weight, double sums[]) {
    Instance probe = *instance;
    probe.logger = NULL; /* a probe may leave the valid range, as below zero density */
    for (size_t i = 0; i < direction->n_knowns; i++) {
        const Variable *known = find_real(&probe, direction->knowns[i]);
        probe.values[known->slot] += distance * direction->seed[i];
        /* During initialization the start state follows the knowns. Later it is held. */
        changed(&probe, probe.progress.phase == INITIALIZING ? known->role : STATE);
    }
    bool valid = prepare_results(&probe) == fmi2OK;
    for (size_t i = 0; valid && i < direction->n_unknowns; i++)
        sums[i] += weight * probe.values[find_real(&probe, direction->unknowns[i])->slot];
    memcpy(instance->values, instance->spare, (rotor.at.state + rotor.n_states) * sizeof(double));
    return valid;
}

fmi2Status fmi2GetDirectionalDerivative(fmi2Component component,
                                        const fmi2ValueReference unknowns[], size_t n_unknowns,
                                        const fmi2ValueReference knowns[], size_t n_knowns,
                                        const fmi2Real seed[], fmi2Real result[]) {
    Instance *instance = component;
    if (!instance || (n_unknowns && !(unknowns && result)) || (n_knowns && !(knowns && seed)))
        return fail_null(instance, __func__);
    if (!rotor.model_exchange) return fail(instance, __func__, "is not supported by this model");
    if (prepare_results(instance)) return fmi2Error;
    Direction direction = {unknowns, knowns, n_unknowns, n_knowns, seed};
    double length = relative_length(instance, &direction);
    if (length < 0) return fmi2Error;
    for (size_t i = 0; i < n_unknowns; i++) result[i] = 0;
    if (length == 0) return fmi2OK;

    memcpy(instance->spare, instance->values, (rotor.at.state + rotor.n_states) * sizeof(double));
    double step = RELATIVE_STEP / length;
    int sides = 0;
    for (int sign = 1; sign >= -1; sign -= 2) {
        if (add_probe(instance, &direction, sign * step, sign, result))
            sides++;
        else /* at the edge of the valid range the difference is one-sided */
            add_probe(instance, &direction, 0, sign, result);
    }
    if (!sides) return fail(instance, __func__, "finds invalid values on both sides of the seed");
    for (size_t i = 0; i < n_unknowns; i++) result[i] /= sides * step;
    return fmi2OK;
}
