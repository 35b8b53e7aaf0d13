"""Sets PIO and DMA to work for the drivers. That is done once, after which this module is unloaded."""

import rp2
from machine import Pin
from micropython import const
from uctypes import addressof

from zinger.pico import registers

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any  # the stubs of a DMA channel have neither `channel` nor `registers`

    from rp2.asm_pio_rp2040 import (
        in_,
        irq,
        isr,
        jmp,
        label,
        mov,
        nop,
        not_x,
        null,
        osr,
        out,
        pins,
        push,
        set,
        wrap_target,
        x,
        x_dec,
        x_not_y,
        y,
    )

_SAMPLE_HERTZ = const(500_000)
_FILL_X = const(0xA02B)  # mov(x, invert(null))
_FIRST_OF_PIO1 = const(4)  # as MicroPython numbers the state machines


def button_sampler(buttons: "list[int | None]") -> "tuple[rp2.StateMachine, bytes]":
    """A machine that pushes a sample whenever a button changes, and the button of each bit of a sample.

    It gathers a run of neighbouring pins at a time, and skips the pins between, on which a screen may be
    sending. No wiring has more than 13 runs, which just fill PIO0.
    """
    runs: list[list[int]] = []
    for gpio in range(29):
        if gpio in buttons:
            Pin(gpio, Pin.IN, Pin.PULL_UP)
            if gpio - 1 not in buttons:
                runs.append([])
            runs[-1].append(gpio)

    @rp2.asm_pio(out_shiftdir=rp2.PIO.SHIFT_RIGHT)
    def sample() -> None:
        label("changed")
        push()
        mov(y, x)
        irq(0)
        wrap_target()
        mov(isr, null)
        in_(pins, len(runs[0]))
        for index in range(1, len(runs)):
            if index == 1:
                mov(osr, pins)
            out(null, runs[index][0] - runs[index - 1][0])
            in_(osr, len(runs[index]))
        mov(x, isr)
        jmp(x_not_y, "changed")

    instructions = 4 if len(runs) == 1 else 3 + 2 * len(runs)  # to a sample
    machine = rp2.StateMachine(0, sample, freq=instructions * _SAMPLE_HERTZ, in_base=Pin(runs[0][0]))
    machine.exec(_FILL_X)  # no sample looks like this, so the first counts as a change
    return machine, bytes([buttons.index(gpio) for run in runs[::-1] for gpio in run])


def stamping_channels(samples: int, stamps: int, ring_bits: int) -> "tuple[Any, Any]":
    """Start a channel that moves each sample to a ring, and one that then copies the timer to another."""
    sampler: Any = rp2.DMA()
    stamper: Any = rp2.DMA()
    ring = {"inc_read": False, "ring_sel": True, "high_pri": True}
    stamper.config(
        read=registers.TIMER_RAW_LOW,
        write=stamps,
        count=1,
        ctrl=stamper.pack_ctrl(ring_size=ring_bits, chain_to=sampler.channel, **ring),
    )
    sampler.config(
        read=registers.PIO0_RX_FIFO0,
        write=samples,
        count=1,
        ctrl=sampler.pack_ctrl(
            size=1,
            ring_size=ring_bits - 1,
            treq_sel=registers.PIO0_RX0_DREQ,
            chain_to=stamper.channel,
            **ring,
        ),
        trigger=True,
    )
    return sampler, stamper


def pixel_channel(bus: int, address: int) -> "Any":
    """A channel that writes pixels to the data register of this SPI bus."""
    channel = rp2.DMA()
    request = registers.SPI0_TX_DREQ + 2 * bus
    channel.config(write=address, ctrl=channel.pack_ctrl(size=1, inc_write=False, treq_sel=request))
    return channel


@rp2.asm_pio(sideset_init=rp2.PIO.OUT_LOW, autopull=True, pull_thresh=24, fifo_join=rp2.PIO.JOIN_TX)
def _ws2812() -> None:
    # Ten cycles of 125 ns to a bit, of which three are high for a 0 and six for a 1.
    label("bit")
    out(x, 1).side(0).delay(3)
    jmp(not_x, "zero").side(1).delay(2)
    jmp("bit").side(1).delay(2)
    label("zero")
    nop().side(0).delay(2)


def led_sender(gpio: int) -> rp2.StateMachine:
    return rp2.StateMachine(_FIRST_OF_PIO1, _ws2812, freq=8_000_000, sideset_base=Pin(gpio))


@rp2.asm_pio(
    out_init=rp2.PIO.OUT_LOW,
    sideset_init=[rp2.PIO.OUT_LOW] * 2,
    autopull=True,
    fifo_join=rp2.PIO.JOIN_TX,
)
def _i2s() -> None:
    # The low side bit is the bit clock, and the high one the word clock, which changes a bit early.
    for name, word_clock in (("left", 0), ("right", 2)):
        set(x, 14).side(word_clock | 1)
        label(name)
        out(pins, 1).side(word_clock)
        jmp(x_dec, name).side(word_clock | 1)
        out(pins, 1).side(word_clock ^ 2)


def i2s_sender(bit_clock: int, data: int, rate: int) -> rp2.StateMachine:
    return rp2.StateMachine(
        _FIRST_OF_PIO1 + 1, _i2s, freq=64 * rate, sideset_base=Pin(bit_clock), out_base=Pin(data)
    )


def speech_channels(machine: rp2.StateMachine, start: object) -> "tuple[Any, Any, int, int]":
    """A channel that plays samples, and one that restarts it from the address in `start`.

    Then come the first one's control words for playing once, and for looping.
    """
    player: Any = rp2.DMA()
    rewinder: Any = rp2.DMA()
    # A halfword that is written to a register fills both its halves, so a sample is left and right.
    once = player.pack_ctrl(size=1, inc_write=False, treq_sel=registers.PIO1_TX1_DREQ)
    player.write = machine
    rewinder.config(
        read=start,
        write=addressof(player.registers) + 4 * registers.DMA_READ_AND_START_WORD,
        count=1,
        ctrl=rewinder.pack_ctrl(inc_read=False, inc_write=False),
    )
    return player, rewinder, once, player.pack_ctrl(default=once, chain_to=rewinder.channel)
