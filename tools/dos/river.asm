; RIVER.COM: plays xiangqi against CHESS2 over a serial line. For an 8088, CGA and DOS 2.
; CHESS2 is the referee, so nothing here knows the rules. docs/protocol.md calls this a guest.
;
; DS and ES are the program's segment. A routine may change any other register unless it says.

        cpu 8086
        org 100h

CR              equ 13
LF              equ 10
BIOS_DATA       equ 40h
BIOS_TICKS      equ 6Ch
%define seconds(n) ((n) * 182 / 10)

        section .bss
variables:
now:            resw 1                  ; the BIOS clock, at 18.2 ticks a second
old_mode:       resb 1

        section .text
start:  cld
        mov di, variables
        mov cx, variables_end - variables
        xor al, al
        rep stosb
        call read_arguments
        mov dx, usage
        jc fail
        int 11h
        and al, 30h
        cmp al, 30h                     ; the equipment word says a monochrome adapter
        mov dx, no_graphics
        je fail
        call uart_open
        mov dx, no_port
        jc fail
        mov ah, 0Fh
        int 10h
        mov [old_mode], al
        call read_clock
        call screen_open
        call board_open
        call link_open
        call show_status
.turn:  call read_clock
        call link_poll
        call keys_poll
        call board_poll
        jmp .turn

quit:   call silence
        call uart_close
        mov al, [old_mode]
        xor ah, ah
        int 10h
        mov ax, 4C00h
        int 21h

; DX: why.
fail:   mov ah, 9
        int 21h
        mov ax, 4C02h
        int 21h

read_clock:
        push ds
        mov ax, BIOS_DATA
        mov ds, ax
        mov ax, [BIOS_TICKS]
        pop ds
        cmp ax, [last_bios_ticks]
        je .same
        ; Counting changes, rather than copying the clock, survives its reset at midnight.
        mov [last_bios_ticks], ax
        inc word [now]
.same:  ret

; Reads COM1 to COM4 and a speed, in either order. Carry if there is anything else.
read_arguments:
        mov si, 81h
.word:  lodsb
        cmp al, CR
        je .done
        cmp al, ' '
        jbe .word
        dec si
        call read_number
        jnz .speed
        lodsw
        and ax, 0DFDFh
        cmp ax, 'CO'
        jne .bad
        lodsw
        and al, 0DFh
        cmp al, 'M'
        jne .bad
        sub ah, '1'
        cmp ah, 3
        ja .bad
        mov [port_index], ah
        cmp byte [si], ':'
        jne .word
        inc si
        jmp .word
.speed: mov di, speeds
.next:  cmp bx, [di]
        je .found
        add di, 4
        cmp di, speeds_end
        jb .next
.bad:   stc
        ret
.found: mov ax, [di + 2]
        mov [divisor], ax
        jmp .word
.done:  clc
        ret

; BX: the low 16 bits of the decimal number at SI, with the zero flag set if that is 0.
read_number:
        xor bx, bx
.digit: mov cl, [si]
        sub cl, '0'
        cmp cl, 9
        ja .end
        inc si
        mov ax, 10
        mul bx
        xor ch, ch
        add ax, cx
        mov bx, ax
        jmp .digit
.end:   test bx, bx
        ret

%include "uart.inc"
%include "screen.inc"
%include "board.inc"
%include "link.inc"
%include "keys.inc"

        section .data
%macro speed 1-*
  %rep %0
        dw %1 & 0FFFFh, 115200 / %1
    %rotate 1
  %endrep
%endmacro
speeds: speed 300, 600, 1200, 2400, 4800, 9600, 19200, 38400, 57600, 115200
speeds_end:
usage:  db 'RIVER plays Chinese chess against CHESS2, by cable or modem.', CR, LF
        db 'Usage: RIVER [COM1 to COM4] [300, 600, 1200, 2400 ... 115200]', CR, LF
        db 'It uses COM1 at 300 baud unless told otherwise.', CR, LF, '$'
no_graphics:
        db 'RIVER needs a CGA, EGA or VGA adapter.', CR, LF, '$'
no_port:
        db 'This PC does not have that serial port.', CR, LF, '$'
%include "art.inc"

        section .bss
last_bios_ticks: resw 1
variables_end:
