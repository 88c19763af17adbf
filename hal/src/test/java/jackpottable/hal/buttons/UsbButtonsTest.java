package jackpottable.hal.buttons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import jackpottable.hal.config.ButtonId;
import jackpottable.hal.config.ButtonInput;
import jackpottable.hal.port.DeviceException;
import jackpottable.hal.port.Trouble;
import jackpottable.hal.port.UsbDevice;
import jackpottable.hal.port.UsbInputs;
import jackpottable.hal.port.UsbKey;
import jackpottable.hal.time.VirtualTime;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class UsbButtonsTest {
    private static final UsbKey KEY = new UsbKey(28);
    private static final UsbDevice ENCODER =
            new UsbDevice(Path.of("event0"), "Encoder", "0079:0006", "usb-1", Set.of(KEY));

    private final UsbInputs usb = mock(UsbInputs.class);
    private final UsbButtons buttons = new UsbButtons(
            usb,
            Map.of(
                    ButtonId.ROLL,
                    new UsbButton(
                            new ButtonInput.Usb(KEY, Optional.empty()),
                            Duration.ZERO,
                            new VirtualTime().openLane("table"),
                            _ -> {})));

    @BeforeEach
    void denyAccess() {
        when(usb.grab(any(), any())).thenThrow(new DeviceException(Trouble.DENIED, "event0", "input", "pi"));
    }

    @Test
    void aDeviceThatIsPluggedInIsCalledForbiddenOnlyIfThatLasts() {
        for (int replug = 0; replug < 2; replug++) {
            when(usb.plugged()).thenReturn(List.of());
            assertThat(trouble()).isEqualTo(Trouble.USB_MISSING);
            when(usb.plugged()).thenReturn(List.of(ENCODER));
            assertThat(Stream.generate(this::trouble).limit(10)).containsOnly(Trouble.USB_MISSING);
            assertThat(trouble()).isEqualTo(Trouble.DENIED);
        }
    }

    @Test
    void aDeviceThatIsForbiddenAtStartIsReportedAtOnce() {
        when(usb.plugged()).thenReturn(List.of(ENCODER));
        assertThat(Stream.generate(this::trouble).limit(3)).containsOnly(Trouble.DENIED);
    }

    private Trouble trouble() {
        return buttons.rescan().get(ButtonId.ROLL).trouble();
    }
}
