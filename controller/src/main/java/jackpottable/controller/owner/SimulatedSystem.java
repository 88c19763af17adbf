package jackpottable.controller.owner;

import jackpottable.controller.text.Failure;
import java.time.Instant;

/** The computer under the simulator, which is somebody's own and is left alone. */
final class SimulatedSystem implements SystemControls {
    @Override
    public void setDate(Instant now) {
        throw new Failure(ServiceText.SIMULATED_DATE);
    }

    @Override
    public void shutDown() {
        throw new Failure(ServiceText.SIMULATED_SHUTDOWN);
    }
}
