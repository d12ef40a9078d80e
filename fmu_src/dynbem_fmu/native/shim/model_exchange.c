/* Model Exchange. The model has no events and does not depend on time. */
#include "instance.h"

static fmi2Status check_exchange(const Instance *instance, const char *function) {
    if (instance && instance->type == fmi2ModelExchange) return fmi2OK;
    return fail(instance, function, "needs a Model Exchange instance");
}

static fmi2Status check_states(const Instance *instance, const char *function, const void *array,
                               size_t count) {
    if (check_exchange(instance, function)) return fmi2Error;
    if (count != rotor.n_states)
        return fail(instance, function, "was given the wrong number of states");
    return array || !count ? fmi2OK : fail_null(instance, function);
}

static fmi2Status copy_states(double *target, const double *source) {
    for (size_t i = 0; i < rotor.n_states; i++) target[i] = source[i];
    return fmi2OK;
}

fmi2Status fmi2SetTime(fmi2Component component, fmi2Real time) {
    Instance *instance = component;
    if (check_exchange(instance, __func__)) return fmi2Error;
    instance->progress.time = time;
    return fmi2OK;
}

fmi2Status fmi2SetContinuousStates(fmi2Component instance, const fmi2Real states[], size_t count) {
    if (check_states(instance, __func__, states, count)) return fmi2Error;
    for (size_t i = 0; i < count; i++) {
        if (!is_finite(states[i])) return fail(instance, "a state", "is NaN or infinite");
        if (assign(instance, rotor.at.state + i, STATE, states[i])) return fmi2Error;
    }
    return fmi2OK;
}

fmi2Status fmi2GetContinuousStates(fmi2Component component, fmi2Real states[], size_t count) {
    Instance *instance = component;
    if (check_states(instance, __func__, states, count) || prepare_state(instance))
        return fmi2Error;
    return copy_states(states, instance->values + rotor.at.state);
}

fmi2Status fmi2GetDerivatives(fmi2Component component, fmi2Real rates[], size_t count) {
    Instance *instance = component;
    if (check_states(instance, __func__, rates, count) || prepare_results(instance))
        return fmi2Error;
    return copy_states(rates, instance->values + rotor.at.rates);
}

fmi2Status fmi2GetNominalsOfContinuousStates(fmi2Component instance, fmi2Real nominals[],
                                             size_t count) {
    if (check_states(instance, __func__, nominals, count)) return fmi2Error;
    return copy_states(nominals, rotor.nominals);
}

fmi2Status fmi2NewDiscreteStates(fmi2Component instance, fmi2EventInfo *event) {
    if (check_exchange(instance, __func__)) return fmi2Error;
    if (!event) return fail_null(instance, __func__);
    *event = (fmi2EventInfo){};
    return fmi2OK;
}

fmi2Status fmi2EnterContinuousTimeMode(fmi2Component component) {
    Instance *instance = component;
    if (check_exchange(instance, __func__) || prepare_state(instance)) return fmi2Error;
    instance->progress.state_taken = true;
    return fmi2OK;
}

fmi2Status fmi2EnterEventMode(fmi2Component instance) { return check_exchange(instance, __func__); }

fmi2Status fmi2CompletedIntegratorStep(fmi2Component instance, fmi2Boolean /* no rollback */,
                                       fmi2Boolean *enter_event_mode, fmi2Boolean *terminate) {
    if (check_exchange(instance, __func__)) return fmi2Error;
    if (!enter_event_mode || !terminate) return fail_null(instance, __func__);
    *enter_event_mode = *terminate = fmi2False;
    return fmi2OK;
}

fmi2Status fmi2GetEventIndicators(fmi2Component instance, fmi2Real[], size_t count) {
    if (check_exchange(instance, __func__)) return fmi2Error;
    return count ? fail(instance, __func__, "finds no event indicators") : fmi2OK;
}
