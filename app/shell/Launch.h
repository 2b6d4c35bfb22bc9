#pragma once

namespace petyard {

/// What must be chosen before the QGuiApplication is made.
void prepareQt();

/// The window program: `petyard-shell [yard|mini|desktop|preview PATH|--at-login]`. A second launch hands its wish to
/// the first.
int launch(int argc, char** argv);

} // namespace petyard
