; GET.COM: copies what arrives on COM1 at 2400 baud to standard output, once a key is pressed.
; It is short enough to type into DEBUG, and docs/serial.md lists its bytes. It reads the UART
; itself, because DOS's driver wants control lines and stops at a Ctrl+Z.

        cpu 8086
        org 100h

DATA            equ 3F8h
LINE_STATUS     equ 3FDh
DATA_READY      equ 01h
BAUD_2400_8N1   equ 0A3h
STANDARD_OUTPUT equ 1

        mov ax, BAUD_2400_8N1
        cwd
        int 14h
        mov di, received - 1            ; the first byte read is one left over from before
take:   mov dx, DATA
        in al, dx
        stosb
.poll:  mov dl, LINE_STATUS & 0FFh
        in al, dx
        test al, DATA_READY
        jnz take
        mov ah, 1
        int 16h
        jz .poll
        mov dx, received
        mov cx, di
        sub cx, dx
        mov bx, STANDARD_OUTPUT
        mov ah, 40h
        int 21h
        ret

received        equ 200h
