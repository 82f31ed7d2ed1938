; The 8250. Bytes arrive by interrupt, so none is lost while the screen is drawn.
; No control line is read, so three wires are enough.

INTERRUPT_ENABLE equ 1
LINE_CONTROL    equ 3
MODEM_CONTROL   equ 4
LINE_STATUS     equ 5
DIVISOR_LATCH   equ 80h
EIGHT_BITS      equ 03h
DTR_RTS_OUT2    equ 0Bh
DATA_READY      equ 01h
READY_TO_SEND   equ 20h
PIC_COMMAND     equ 20h
PIC_MASK        equ 21h
END_OF_INTERRUPT equ 20h
RING_SIZE       equ 2048

%macro select 1                         ; DX: that register of the UART
        mov dx, [cs:uart_base]
        add dx, %1
%endmacro

        section .data
divisor:        dw 115200 / 300
port_bases:     dw 3F8h, 2F8h, 3E8h, 2E8h

        section .bss
port_index:     resw 1
uart_base:      resw 1
vector:         resb 1
old_handler:    resd 1
old_pic_mask:   resb 1
ring_head:      resw 1
ring_tail:      resw 1
ring:           resb RING_SIZE

        section .text
; Carry if there is no such port.
uart_open:
        mov bx, [port_index]
        shl bx, 1
        push ds
        mov ax, BIOS_DATA
        mov ds, ax
        mov ax, [bx]
        pop ds
        ; An early BIOS lists only the first two.
        test ax, ax
        jnz .listed
        mov ax, [port_bases + bx]
.listed:
        mov [uart_base], ax
        select LINE_CONTROL
        mov al, DIVISOR_LATCH
        out dx, al
        jmp short $ + 2
        in al, dx
        cmp al, DIVISOR_LATCH
        stc
        jne .done
        mov dx, [uart_base]
        mov al, [divisor]
        out dx, al
        inc dx
        mov al, [divisor + 1]
        out dx, al
        select LINE_CONTROL
        mov al, EIGHT_BITS
        out dx, al
        call hook_interrupt
        select MODEM_CONTROL
        mov al, DTR_RTS_OUT2
        out dx, al
        select INTERRUPT_ENABLE
        mov al, DATA_READY
        out dx, al
        ; A byte left over from before would hold the interrupt line high for ever.
        dec dx
        in al, dx
        clc
.done:  ret

hook_interrupt:
        mov cl, 3                       ; IRQ 3 for the ports at 2xx, and 4 for those at 3xx
        test byte [uart_base + 1], 1
        jz .known
        inc cl
.known: mov al, cl
        add al, 8
        mov [vector], al
        push es
        mov ah, 35h
        int 21h
        mov [old_handler], bx
        mov [old_handler + 2], es
        pop es
        mov al, [vector]
        mov ah, 25h
        mov dx, uart_interrupt
        int 21h
        mov ah, 0FEh
        rol ah, cl
        in al, PIC_MASK
        mov [old_pic_mask], al
        and al, ah
        out PIC_MASK, al
        ret

; Dropping DTR hangs up a modem that is set to heed it.
uart_close:
        xor al, al
        select INTERRUPT_ENABLE
        out dx, al
        select MODEM_CONTROL
        out dx, al
        mov al, [old_pic_mask]
        out PIC_MASK, al
        mov al, [vector]
        mov ah, 25h
        push ds
        lds dx, [old_handler]
        int 21h
        pop ds
        ret

uart_interrupt:
        push ax
        push bx
        push dx
.more:  select LINE_STATUS
        in al, dx
        test al, DATA_READY
        jz .done
        mov dx, [cs:uart_base]
        in al, dx
        mov bx, [cs:ring_head]
        mov [cs:ring + bx], al
        inc bx
        and bx, RING_SIZE - 1
        cmp bx, [cs:ring_tail]
        je .more                        ; full: the frame will be sent again
        mov [cs:ring_head], bx
        jmp .more
.done:  mov al, END_OF_INTERRUPT
        out PIC_COMMAND, al
        pop dx
        pop bx
        pop ax
        iret

; AL: the next byte received. The zero flag is set if there is none.
uart_read:
        mov bx, [ring_tail]
        cmp bx, [ring_head]
        je .none
        mov al, [ring + bx]
        inc bx
        and bx, RING_SIZE - 1
        mov [ring_tail], bx
        or bl, 1
.none:  ret

; Sends AH if the UART can take it. The zero flag is set if it cannot.
uart_write:
        select LINE_STATUS
        in al, dx
        test al, READY_TO_SEND
        jz .busy
        mov dx, [uart_base]
        mov al, ah
        out dx, al
.busy:  ret
